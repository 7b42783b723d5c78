heist-noticed = Jemand bemerkt { $name }.
heist-steps = { $name } hört Schritte. Was nun?
heist-too-hot = { $name } steht zu sehr unter Verdacht und muss untertauchen.
    .advice = Lass mit advance einen Tag vergehen.
heist-risk-phrase = Etwas wagen
heist-push-phrase = Das Glück herausfordern

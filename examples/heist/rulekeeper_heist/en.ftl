heist-noticed = Someone notices { $name }.
heist-steps = { $name } hears steps. What now?
heist-too-hot = { $name } has too much heat, and must lie low.
    .advice = Advance a day.
heist-risk-phrase = Take a risk
heist-push-phrase = Push your luck

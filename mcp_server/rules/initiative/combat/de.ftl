## Attacks

ini-fists-phrase = Fäuste
ini-weapon-of-kind-phrase = { $weapon } ({ $kind })
ini-no-such-weapon = { $name } hat { $action ->
        [melee] nichts zum Zuschlagen
        [throw] nichts zum Werfen
        [cast] keinen Zauber
       *[shoot] nichts zum Schießen
    }.
    .advice = Nutze action=attack.
ini-add-a-missile =
    .advice = Oder ergänze Ausrüstung mit `range` und einem Schlagwort: Bogen, Wurfwaffe, Feuerwaffe oder Zauber.
ini-add-a-spell =
    .advice = Ein Zauber ist Ausrüstung: Ergänze ihn mit `damage`, `range` und dem Schlagwort Zauber.
ini-out-of-reach = { $target } ist { $metres } m außer Reichweite.
    .hidden = { $target } ist außer Reichweite.
    .advice = Erhöhe `metres` darum (auf höchstens { $speed }) oder bewege die Figur zuerst.
ini-out-of-reach-in-a-run = { $target } ist { $metres } m außer Reichweite und läuft weiter.
    .hidden = { $target } ist außer Reichweite und läuft weiter.
    .advice = In einer Jagd führt `metres` nur vorwärts. Hole auf oder warte auf einen Verfolger.
ini-stand-and-fight =
    .advice = set_scene mit scene=fight macht daraus einen Kampf.
ini-out-of-range = { CAPITAL($weapon) } trägt höchstens { $metres } m weit.
    .hidden = { CAPITAL($weapon) } trägt nicht so weit.
ini-move-keeps-the-delay = Wegen der Bewegung bleibt die Verzögerung bei { $delay } IP.
ini-feint-wasted = Ohne Verteidigung bringt die Finte nichts.
ini-armor-holds = Die Rüstung von { $name } hält den Treffer ab.
ini-armor-takes-off = Die Rüstung von { $name } fängt { $count } ab.
    .hidden = Die Rüstung von { $name } fängt einen Teil ab.
ini-how-to-pass-armor =
    .advice = Schaden wie „3 ignoriert Rüstung“ geht hindurch.
ini-on-the-ground = { CAPITAL($weapon) } von { $name } liegt am Boden.
    .advice = action=pick_up hebt es auf.
ini-steps-in = { $guard } fängt den Angriff für { $ward } ab.
ini-unharmed = { $name } erleidet keinen Schaden.
ini-takes-damage = { $name } erleidet { $amount } Schaden.
    .hidden = { $name } erleidet Schaden.

## Defences

ini-defend = Der Angriff von { $attacker } droht { $defender } zu treffen, { $blue ->
        [0] ohne blaue Würfel
        [one] mit einem blauen Würfel
       *[other] mit { $blue } blauen Würfeln
    }. Verteidigen?
    .advice = `combat_dice` sind möglich, auch wenn choose sie nicht aufführt.
ini-chance-and-delay-phrase = { $percent } %, { $ip } IP
    .hidden = eine Probe
ini-take-the-hit-phrase = Treffer hinnehmen
ini-may-step =
    .advice = Die SL darf { $name } um ein Feld versetzen (action=step).
ini-may-shift =
    .advice = Die SL darf { $name } um ein Feld versetzen (`position` in `set`).
ini-does-not-defend = { $name } verteidigt sich nicht.
ini-unaware = { $name } sieht den Angriff nicht kommen.
ini-busy = { $name } ist bis IP { $ip } beschäftigt; eine Verteidigung muss vor IP { $ends } beginnen.
ini-defenceless = { $name } hat dagegen keine Verteidigung.
ini-defended-already = { $name } verteidigt sich kein zweites Mal, um Zeit zum Handeln zu behalten.
ini-poor-chance = { $name } verzichtet bei so geringer Chance auf die Verteidigung.
ini-reaction-not-open = Die feste Reaktion von { $name } ({ $reaction }) ist hier nicht möglich.
## Attempts

ini-is-not-held = Niemand hält { $name } fest.
ini-is-not-prone = { $name } steht schon.
ini-holds-no-weapon = { $name } hält keine Waffe.
ini-disarmed = { $name } verliert aus der Hand: { $item }.
ini-shoved = { $name } taumelt { $metres } m zurück und verliert { $ip } IP.
ini-too-far-for-one-move = { $name } ist { $metres } m außer Reichweite, zu weit für eine Bewegung.
ini-shield-whom = Zum Beschützen braucht es einen Kampf und jemanden, der beschützt wird.
    .advice = Gib `target` an.
ini-hide-instead = Auf der Jagd versteckt man sich, statt in Deckung zu gehen.
    .advice = Nutze action=hide.
ini-cover-too-far = Die nächste Deckung ist { $metres } m entfernt, zu weit für eine Bewegung.
ini-catches-breath = { $name } verschnauft.
    .advice = Wunden heilen mit advance und `hours`.
ini-rests = { $name } ruht sich aus.
ini-nothing-to-load = { $name } hält nichts, was sich laden ließe.
ini-nothing-to-pick-up = Für { $name } liegt nichts dergleichen zum Aufheben da.
    .advice = Für eine fremde Waffe gib `target` an, für alles andere `seconds`.
ini-aims = { $name } zielt: +I, wenn die nächste Aktion ein Angriff ist.
ini-needs-somebody = Dazu braucht es ein Gegenüber, und es darf keine Jagd laufen.
    .advice = Gib `target` an.
ini-must-be-overcome = { $name } lässt das nicht kampflos zu.
    .advice = Nutze action=grapple.
ini-carries-nobody = { $name } trägt niemanden.
ini-not-your-mount = Nur die SL kann { $name } auf ein Reittier setzen, das nicht zum Gefolge gehört.
ini-catches-it = { $name } fängt: { $item }.
ini-thing-out-of-reach = Das ist außer Reichweite.
    .advice = Gib `metres` an, oder nutze ein Geschoss.
ini-thing-is-hit =
    .advice = Was das mit einer Sache macht, entscheidest du.
ini-picks-up = { $name } hebt auf: { $item }.

ini-about-attempts = Eigene Regeln von Rulekeeper: { $attempts }. Bei vergleichenden Proben gewinnen mehr Erfolgsgrade; blaue Würfel behindern den Gegner, gelbe beschleunigen.
    .advice = Jedes ist eine `action` von resolve_action.
ini-about-disarm = Attacke gegen Parade. Die Waffe fällt zu Boden.
ini-about-trip = Attacke gegen Athletik oder Gewandtheit. Das Ziel stürzt.
ini-about-shove = Athletik gegen Athletik. Das Ziel wird zurückgestoßen, auch aus Deckung und Ringkampf, und verliert Zeit.
ini-about-grapple = Athletik gegen Athletik oder Gewandtheit. Das Ziel kann sich nicht bewegen, nicht ausweichen und kämpft mit −II. Wer hält, kann nicht ausweichen und lässt mit einer Bewegung los.
ini-about-escape = Athletik oder Gewandtheit gegen die Athletik des Gegenübers beendet einen Ringkampf.
ini-about-shield = Du trittst zu jemandem und fängst die Angriffe auf diese Figur ab, bis sich eine von euch bewegt.
ini-about-take-cover = Fernangriffe gegen dich haben −II, bis du dich bewegst oder im Nahkampf angreifst. Markierte Deckung muss mit einer Bewegung erreichbar sein.
    .advice = Für einen einzelnen Angriff leistet `situation` cover dasselbe.
ini-about-surrender = Du bist nicht mehr am Zug, und die Gegner lassen von dir ab.
ini-about-drink = Du nutzt einen Trank oder ein anderes Heilmittel, für dich oder für jemanden, den eine Bewegung erreicht.
    .advice = `weapon` nennt den Gegenstand, `target` wer ihn bekommt.
ini-about-rest = Verschnaufen tilgt geschuldete rote Würfel und eine Stufe Erschöpfung. Wunden brauchen Stunden der Rast.
    .advice = Nutze dafür advance mit `hours`.
ini-about-reload = Füllt eine mehrschüssige Feuerwaffe. Bögen und Vorderlader werden innerhalb ihrer Verzögerung geladen.
ini-about-stand-up = Du liegst nicht mehr am Boden.
ini-about-pick-up = Du nimmst eine gefallene oder geworfene Waffe auf.
    .advice = Mit `target` eine, die diese Figur verloren hat.
ini-about-aim = +I, wenn die nächste Aktion ein Angriff ist.
ini-about-drop-prone = Du liegst.
ini-about-carry = Jemand bewegt sich mit dir und hat keine Züge. Du hast −I auf Angriff, Verteidigung, Athletik und Gewandtheit.
ini-about-put-down = Du trägst niemanden mehr.
ini-about-tie-up = Wer festgehalten wird, wehrlos ist oder aufgegeben hat, hat keine Züge und keine Verteidigung mehr.
ini-about-mount = Du reitest, mit der Geschwindigkeit des Reittiers.
ini-about-dismount = Du bist wieder zu Fuß.
ini-about-conditions = Liegend: −II auf Angriff und Verteidigung, 1 m je Bewegung; Angriffe auf die Figur haben +I im Nahkampf und −I aus der Ferne. Im Ringkampf: −II, keine Bewegung, kein Ausweichen. Betäubt oder bewusstlos: kein Zug, keine Verteidigung; Angriffe auf die Figur haben +II. Ergeben: kein Zug, und NSC lassen von ihr ab. Eine verletzte Hand oder ein verletzter Fuß kostet 4 Punkte bei Proben, die sie brauchen; der Fuß erlaubt 1 m je Runde.
    .advice = Mit common_sense zählen auch: geblendet −III, verstrickt −II, erschöpft, benommen, verängstigt, lahm und „trägt Bo“ −I; gefesselt oder schlafend ist wie betäubt.
ini-about-distance = Figuren stehen an Metermarken auf einer Linie. Ohne Marken gilt die zuletzt genannte Entfernung, und Bewegungen ändern sie.
    .advice = Gib `position` in set_scene an oder `distance` bei einer Aktion.
ini-snatched-up = { CAPITAL($weapon) } steht nicht auf dem Bogen und zählt als rasch aufgelesen ({ $damage }).

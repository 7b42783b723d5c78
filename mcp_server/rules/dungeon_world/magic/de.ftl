## Preparing

dw-casts-no-spells = { $name } wirkt keine Zauber.
dw-spell-and-level-phrase = { $spell } ({ $level })
dw-cannot-prepare = { $name } kann { $spell } nicht vorbereiten. Möglich: { $spells }.
dw-too-many-levels = Das sind { $total } Grade, und höchstens { $limit } passen. Möglich: { $spells }.
dw-give-spells =
    .advice = Gib die Zauber in `choices` an, zusammen bis zu { $limit } Grade: { $spells }.
dw-spell-on-no-sheet =
    .advice = „{ $target }“ ist keine Figur, also trägt kein Bogen den Zauber. Du entscheidest, was er dort bewirkt.
dw-same-spells = Dieselben Zauber wie zuvor: { $spells }.
    .advice = Andere nennst du in `choices`.

## Casting

dw-give-spell =
    .advice = Gib `spell` an. Vorbereitet: { $spells }.
dw-give-ongoing-spell =
    .advice = Gib `spell` an. Andauernd: { $spells }.
dw-not-prepared = { $spell } ist nicht vorbereitet. Vorbereitet: { $spells }.
dw-casting-blocked = Solange { $spell } anhält, ist kein Zauber möglich. Entlasse ihn zuerst.
dw-too-many-targets = { $spell } wirkt auf höchstens { $count ->
        [one] 1 Ziel
       *[other] { $count } Ziele
    }.
dw-too-many-spells = Höchstens { $limit } Zauber halten zugleich an. Entlasse einen.
dw-may-empower =
    .advice = Verstärken möglich: choose mit actor, move={ $move }, choices ({ $options }).
dw-empower-needs-full = Nur eine 10+ lässt sich verstärken.
dw-cost-of-casting-phrase = der Preis einer 7-9

## Single spells and items

dw-one-dead-target = Das gilt einer einzigen toten Figur.
    .advice = Gib sie als `target` an.
dw-undead-target = Dafür braucht es einen Untoten.
    .advice = Gib ihn als `target` an und danach den Verbündeten, der geheilt werden soll.
dw-contingency = Welcher Zauber wird bereitgehalten?
dw-nothing-to-unleash = { $name } hält keinen Zauber bereit.
    .advice = Wirke zuerst contingency.
dw-mirror-image-hit = Der Schlag trifft nur das Spiegelbild.
dw-which-gifts = Welche Gaben hat das Wesen?
dw-which-talent = Welches Attribut ist +2?
dw-servant-appears = { $name } ({ $hp } TP) ist da.
    .hidden = { $name } ist da.
    .advice = Es macht als `actor` die Grundspielzüge.
dw-does-not-carry = { $name } trägt { $item } nicht bei sich.
dw-lower-a-score =
    .advice = Senke diesen Wert.
dw-which-score-sinks = Welcher Wert sinkt auf den nächstniedrigeren Modifikator?
dw-cloak-has-served = Der Mantel hat diesem Attribut schon gedient und tut es nicht wieder.
dw-cannot-read-scroll = { $name } kann nur diese von einer Schriftrolle lesen: { $spells }.
    .advice = Gib `spell` an.
dw-lodestone-needs-hold = Der Schild braucht je Gegner 1 Halten von Verteidigen.
dw-no-blunder = { $name } hat für keine missverstandene Lehre zu büßen.
dw-trade-memento = Gibt { $name } dem Tod das Beweinte Andenken, für eine 10+ beim Letzten Atemzug?
dw-invulnerable = { $name } ist unverwundbar ({ $kind }) und nimmt keinen Schaden.
dw-fire-does-nothing = Gewöhnliches Feuer kann { $name } nichts anhaben.

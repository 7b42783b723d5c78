rescue-explained = Spielerfiguren bekommen einmal pro Stufe 3W4 (Stufe 1-3), 4W6 (4-6), 5W8 (7-9) oder 6W10 (ab 10); der Rest verfällt. Damit lässt sich ein eigener Wurf vorher oder nachher verbessern, ein Hinweis kaufen, die Rüstungsklasse für die Runde heben oder heilen; verschenken geht auch.
rescue-last-chance = Rettungswürfel könnten das verhindern.
    .advice = Frage den Spieler: spend_rescue_dice, oder wähle `none`, um es geschehen zu lassen.
rescue-bleeding = { $name } droht zu verbluten. Eine Heilung mit einem Rettungswürfel verhindert das.
    .advice = Frage den Spieler: spend_rescue_dice mit use=heal, oder wähle `none`, um es geschehen zu lassen.
rescue-let-it-happen-phrase = Geschehen lassen
rescue-let-them-die-phrase = { $name } sterben lassen
rescue-futile = Dieser Wurf ist an seiner natürlichen Augenzahl gescheitert, und die ändert kein Rettungswürfel. Die Würfel bleiben erhalten.
rescue-hint-owed = { $name } steht ein entscheidender Hinweis zu.
    .advice = Erzähle ihn und halte ihn fest: note, kind=hint.

rescue-off = Rettungswürfel sind aus.
    .advice = Schalte sie mit open_campaign ein: options.rescue_dice.
rescue-not-a-pc = { $name } ist keine Spielerfigur, und nur die haben Rettungswürfel.
rescue-dead = { $name } ist tot; da helfen keine Rettungswürfel mehr.
rescue-owner-only = Rettungswürfel helfen nur dem, der sie besitzt.
    .advice = Verschenke sie erst (use=gift) und gib sie dann aus.
rescue-none-left = { $name } hat bis zur nächsten Stufe keine Rettungswürfel mehr.
rescue-too-few = { $name } hat nur { $dice }.
    .advice = Passe `count` und `sizes` an.
rescue-too-many = Eine Figur hat höchstens { $limit } Rettungswürfel.
rescue-unhurt = { $name } ist unverletzt; die Würfel wären verschwendet.
rescue-no-armor = Rettungswürfel erhöhen nur die Rüstungsklasse der d20-Regeln.
    .advice = Hier hilft use=boost einer Verteidigung, und use=heal heilt eine Wunde.
rescue-gift-to-whom = Rettungswürfel lassen sich nur an andere lebende Spielerfiguren verschenken.
    .advice = Ein Geschenk braucht `to`.
rescue-gift-uneven = Ein Geschenk muss sich gleichmäßig aufteilen lassen.
    .advice = `count` ist die Gesamtzahl. Oder beschenke einen nach dem anderen.
rescue-no-open-roll = { $name } hat keinen offenen Wurf mehr.
    .advice = Mit when=next verbesserst du den nächsten; oder nimm mit undo zurück, was nach dem Wurf kam. Gegen erlittenen Schaden: use=heal.
rescue-roll-was-full = Der letzte Wurf von { $name } war schon ein voller Erfolg.
    .advice = War ein früherer Wurf gemeint, nimm mit undo zurück, was danach kam. Für den kommenden nimm dies zurück und gib `when` next an.
rescue-open-rolls = Offene Würfe von { $name }: { $rolls }.
    .advice = Oder gib when=next an.

rescue-boost-phrase = Wurf verbessern: { $roll }
rescue-boost-next-phrase = Den nächsten Wurf verbessern
rescue-heal-phrase = Heilen
rescue-hint-phrase = Einen Hinweis kaufen
rescue-gift-phrase = Würfel verschenken
rescue-to-phrase = An
rescue-count-phrase = Rettungswürfel
rescue-cost-phrase =
    { $count ->
        [one] ein Rettungswürfel, W{ $sides }
       *[other] bis zu { $count } Rettungswürfel, W{ $sides }
    }
rescue-mixed-cost-phrase = Rettungswürfel aus { $dice }, die kleinsten zuerst
rescue-dice-phrase = { $count } Rettungswürfel
rescue-size-phrase = { $count }W{ $sides }
rescue-dice-are-optional =
    .advice = Rettungswürfel sind aus. Will die Runde sie: options.rescue_dice.

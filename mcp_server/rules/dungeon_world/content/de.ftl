## Faults in a pack or a custom move

dw-content-tiers-need-roll =
    .advice = Ein Spielzug mit Erfolgsstufen braucht `roll`; ohne Wurf schreibe `done`.
dw-content-done-with-roll =
    .advice = `done` gehört zu einem Spielzug ohne `roll`.
dw-content-built-in =
    .advice = { $move } ist eingebaut und lässt sich nicht ersetzen. Nimm einen anderen Namen.
dw-content-unknown-id =
    .advice = Nichts hat die Id „{ $name }“.
dw-content-perk-attacks =
    .advice = Ein Vorzug erhöht Schaden mit seinem eigenen `damage`, nicht in einer Wirkung.
dw-content-spell-form =
    .advice = Ein Zauber hat einen Grad unter `cleric` oder `wizard` und kein `roll`.
dw-content-item-attacks =
    .advice = `use` eines Gegenstands kann nicht angreifen. Schreibe dafür einen Spielzug.
dw-content-bad-move-name =
    .advice = Beginne den Namen eines neuen Spielzugs mit einem Buchstaben von a bis z und halte ihn kurz.
dw-content-see-format =
    .advice = look_up "Eigene Spielzüge" zeigt das Format.

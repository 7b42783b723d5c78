## A new sheet

dw-new-adventurer = { $name }: { $scores }; { $die } Schaden; Spielzüge: { $moves }.
dw-unprepared-spells = Auch im Zauberbuch von { $name }, unvorbereitet (höchstens { $limit } Zaubergrade): { $spells }.
dw-chosen-for = Für { $name } gewählt: { $picks }.
    .advice = `picks` bestimmt es.
dw-other-picks =
    .advice = Andere picks für { $name }: { $picks }. Zum Ändern: update_character, set picks.
dw-picks-now = Für { $name } gilt nun: { $picks }.
    .hidden = { $name } hat neu gewählt.
dw-spell-swapped = { $name } kennt { $new } statt { $old }.
    .hidden = { $name } hat neu gewählt.
dw-kit-kept =
    .advice = { $name } behält den Rest der Startausrüstung.
dw-no-signature-weapon =
    .advice = Diese picks wirken nur auf eine Waffe mit dem Schlagwort signature, und { $name } hat keine.
dw-kit-left-out =
    .advice = `gear` ersetzt die Startausrüstung, also fehlt { $name }: { $lacking }.
dw-companion-has-no-sheet =
    .advice = Lege das Tier mit add_characters an: "NAME, follows { $name }, tags Wolf".
dw-no-race-move = Diese Klasse hat keinen Spielzug für das Volk { $race }, nur für: { $races }.
dw-classless = { $name } hat keine Klasse: nur Grundspielzüge, { $dice } Schaden, +0 für fehlende Attribute.
dw-counts-as-player =
    .advice = { $name } gilt als Spielercharakter. Ein Gegner braucht kind=npc.
dw-ask-for-bonds =
    .advice = Frage jeden Spieler nach einer Bindung: update_character, bonds.
dw-picks-need-class =
    .advice = `picks` brauchen eine `class`: { $classes }.
dw-level-too-high =
    .advice = `level` darf höchstens { $limit } sein.
dw-new-monster =
    .advice = { $name }. Schaden: { $attack }. Instinkt: { $instinct }. Züge: { $moves }.
dw-gear-counts-as =
    .advice = „{ $said }“ hat die Schlagwörter von: { $item }.
dw-situations-to-name =
    .advice = Manche Züge von { $name } zählen nur, wenn du ihre `situation` angibst: { $situations }.
dw-hp-assumed =
    .advice = Für { $name } sind keine Trefferpunkte bekannt, also sind es { $hp }. Gib `hp` an oder Schlagwörter wie Einzelgänger.

## A new level

dw-ask-advanced-move = Welchen fortgeschrittenen Spielzug lernt { $name }?
dw-ask-score = Welches Attribut steigert { $name }?
dw-raised-score-phrase = auf { $score } ({ SIGNED($modifier) })
    .hidden = um 1
dw-ask-spell = Welcher Zauber kommt ins Zauberbuch von { $name }?
dw-ask-first-spells = Mit welchen Zaubern beginnt das Zauberbuch von { $name }?
dw-ask-pick-for-move = Was wählt { $name } für „{ $move }“?
dw-no-open-choice = Für { $name } steht „{ $pick }“ nicht zur Wahl.
    .advice = Lass es weg oder wähle aus: { $options }.
dw-learns-move = { $name } lernt { $move }: { $gist }
dw-new-in-spellbook = Neu im Zauberbuch: { $spells }.
dw-too-little-xp = { $name } hat { $xp } der nötigen { $needed } EP.
    .hidden = { $name } hat zu wenig EP.
dw-last-level = Stufe 10 ist die letzte. { $name } kann in den Ruhestand gehen, einen Lehrling annehmen oder eine neue Klasse beginnen.
    .advice = Nimm dafür add_characters.
dw-advances-owed =
    .advice = Bereit für level_up: { $name }.

## Editing

dw-too-many-bonds = Ein Charakter hat höchstens { $limit } Bindungen.
dw-spells-are-prepared =
    .advice = Zauber bereitest du mit trigger_move vor: move={ $move }, die Zauber in `choices`.
dw-use-on-needs-use =
    .advice = `use` fehlt.
dw-moves-come-with-levels = Neue Spielzüge gibt es mit einer neuen Stufe.
    .advice = Nimm level_up.
dw-past-load = { $name } trägt { $weight } bei Traglast { $load }: { $too_much ->
        [yes] Beim nächsten Spielzug muss etwas fallen, sonst misslingt er.
       *[no] -1 auf Spielzüge.
    }
    .hidden = { $name } trägt zu viel.
dw-shape-of-the-land =
    .advice = Nur Tiere des eigenen Landes ({ $lands }) oder erforschte.
dw-too-few-doses = { $item }: noch { $count }, und jeder braucht eine Anwendung.
    .hidden = Es reicht nicht für alle.
    .advice = Nenne weniger in `use_on`.
dw-states-need-no-call =
    .advice = Flüchtige Zustände kannst du einfach erzählen, ohne sie einzutragen oder zu beenden.
dw-shield-still-counts =
    .advice = Der Schild von { $name } zählt weiter; der Zustand „ohne Schild“ legt auch ihn ab.

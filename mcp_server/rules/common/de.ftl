rules-not-in-use = Diese Kampagne nutzt die Regeln { $rules } nicht.
    .advice = Ergänze sie mit open_campaign: rules.
stat-not-in-use =
    .advice = Kein Regelwerk dieser Kampagne kennt das Attribut { $stat }. Lass es in `scores` weg.
name-reserved =
    .advice = „{ $name }“ steht in anderen Aufrufen für eine Gruppe. Wähle einen anderen Namen.
name-taken =
    .advice = { $name } gibt es schon. Nimm einen anderen Namen oder update_character.
too-many-at-once =
    .advice = Ein Aufruf legt höchstens { $limit } Figuren an.
too-many-characters =
    .advice = Eine Kampagne fasst höchstens { $limit } Figuren. Entferne einige.
no-ready-opponent =
    .advice = Kein fertiger Gegner heißt „{ $name }“. Suche mit look_up.
hp-above-maximum =
    .advice = Bei { $name } darf hp nicht über max_hp liegen.
hp-needs-maximum =
    .advice = Gib bei `hp` unter 1 auch `max_hp` an.
hp-missing =
    .advice = Gib `hp` für { $name } an.

say-what-changes =
    .advice = Gib an, was sich ändert: add_gear, add_conditions, modifiers, level, set oder anderes.
living-pc = { $name } ist eine lebende Spielerfigur.
removal-phrase = Entfernung aus dem Spiel
removed = Entfernt: { $names }.
stacks-changed = { $name }: { $counts }.
    .hidden = Die Ausrüstung von { $name } hat sich geändert.
nobody-removed = Niemand wurde entfernt.
has-only = { $name } hat nur { $count }× { $item }.
    .hidden = { $name } hat nicht so viele.
too-many-effects = Eine Figur hat höchstens { $limit } Zustände oder Modifikatoren.
too-many-items = Eine Figur trägt höchstens { $limit } verschiedene Gegenstände.
modifier-too-large = Ein Modifikator beträgt höchstens ±{ $limit }.
value-too-long =
    .advice = `{ $name }` darf höchstens { $limit } Zeichen haben.
until-phrase = bis { $event }

negative-amount =
    .advice = `amount` darf nicht negativ sein. Zum Heilen gib heal=true an.
amount-too-large =
    .advice = `amount` beträgt im Mittel höchstens { $limit }.
amount-or-source =
    .advice = Gib `amount` an, oder bei Schaden als `source`, wer ihn zufügt.
is-dead = { $name } ist tot.
    .advice = Um das zu übergehen: update_character, set hp 1.
hp-unchanged = { $name } bleibt bei { $hp } TP.
    .hidden = Bei { $name } ändert sich nichts.

nobody-takes-part =
    .advice = Niemand kann teilnehmen. Rufe zuerst add_characters auf.
too-many-participants =
    .advice = Eine Szene hat höchstens { $limit } Teilnehmer. Nenne sie.
scene-needs-rules =
    .advice = Die Szene „{ $scene }“ geht nur mit rules={ $rules }.
turns-or-time =
    .advice = Gib turns, rounds oder npc_turns an, oder aber minutes, hours oder days.
no-turns-outside-fights = Ohne Kampf gibt es keine Züge.
    .advice = Beginne einen mit set_scene.

no-dice-in-it = In „{ $dice }“ steckt kein Würfel. Schreibe etwa 2W6+1.
no-open-question = Es ist keine Frage offen, also gibt es nichts zu wählen.
other-question-open = Diese Frage ist nicht mehr offen.
    .advice = Offen ist die Frage { $id }.
question-is-for = Die offene Frage geht an { $name }.

topic-has-it-in-its-name = (Nichts heißt nur „{ $query }“; dies trägt es im Namen.)
topic-only-mentions-it = (Nur eine Erwähnung von „{ $query }“, keine Regel dazu.)
topic-mentioned-under = Das Wort wird nur erwähnt unter: { $names }.
topic-in-other-rules = Regeln, die in dieser Kampagne nicht gelten, kennen es: { $rules }.
topic-not-found = Nichts zu „{ $query }“ gefunden: Es gibt keine solche Regel und keinen Eintrag.
    .advice = Versuche: { $names }.

pack-needs-tables =
    .advice = Schreibe jeden Eintrag als eigene Tabelle, etwa [{ $section }.meine_id].
pack-bad-name =
    .advice = Eine ID hat nur Buchstaben, Ziffern und _, und ein Name 1 bis { $limit } Zeichen.
pack-too-many =
    .advice = Eine Kampagne behält höchstens { $limit } Einträge einer Art.
pack-name-taken =
    .advice = Ein anderer Eintrag heißt „{ $name }“. Ersetze ihn über seine ID, oder nimm einen anderen Namen.
sheet-unchanged = Der Bogen von { $name } bleibt, wie er war.

coins-phrase = { $count ->
    [one] 1 Münze
   *[other] { $count } Münzen
    }
has-only-coins = { $name } hat an Münzen nur { $count }.
    .hidden = { $name } hat zu wenige Münzen.
too-many-coins = Ein Beutel fasst bis zu { $limit } Münzen.
handed-over = Von { $name } an { $to }: { $goods }.
    .hidden = Etwas geht von { $name } an { $to }.
traded = Von { $name } an { $to }: { $goods }, für { $back }.
    .hidden = Es gibt einen Handel zwischen { $name } und { $to }.
nothing-to-hand-over = Bei { $name } ist nichts zu holen.
receiver-unknown =
    .advice = Für jemanden ohne Bogen gib `give_to`: "Markt" an, oder den Namen einer notierten Person oder eines Ortes.
bystander =
    .advice = { $name } hat keinen Bogen; was dort liegt, wird nicht verzeichnet.
receiver-is-giver = Niemand kann sich selbst etwas geben.
    .advice = `name` gibt, und `give_to` bekommt.
say-what-is-given = Was übergibt { $name }?
    .advice = Nenne es in `remove_gear`: "Seil", "5 Münzen" oder "alles". Nur Besiegte werden ohne das geplündert.
barter-with-one = Ein Handel hat ein Gegenüber.
    .advice = Nenne in `give_to` nur eines, oder lass `add_gear` weg.
say-the-price = Die Regeln kennen dafür keinen Preis.
    .advice = Gib den Erlös in `add_gear` an, etwa "12 Münzen".
player-follows-nobody = { $name } ist eine Spielerfigur, und nur ein NSC kann zum Gefolge gehören.
leader-must-be-a-player = { $name } ist ein NSC, und Gefolge folgt einer Spielerfigur.
    .advice = Um NSC zusammenzufassen, gib ihnen dieselbe `side`.
too-many-followers = Eine Figur hat bis zu { $limit } Gefolgsleute.
nobody-has-fallen = Kein NSC ist gefallen.
    .advice = Gib in `name` an, wer etwas übergibt.
comes-from-partner = Was dafür zurückkommt, muss auf dem Bogen von { $name } stehen.
gathers-up = { $name } hebt wieder auf: { $items }.
    .advice = Was zerbrochen oder verloren ist, gehört in remove_gear.
counts-as-coins =
    .advice = Ein Bogen kennt nur eine Sorte Geld: „{ $written }“ zählt als { $count } in Münzen.
back-from-its-keeper =
    .advice = { $item }: das Stück, das bei { $name } lag. Für ein anderes gib seine Tags an.

d20-sanity-needs-loss = Für einen Stabilitätswurf muss feststehen, was auf dem Spiel steht.
    .advice = Gib `loss` an, etwa "1/1W6", oder ein `target`, auf dessen Bogen es steht.
d20-shock-phrase = (Schock)
d20-in-hours-phrase = in Stunden
d20-in-months-phrase = in Monaten
d20-about-to-go-insane = { $name } droht den Verstand zu verlieren.
d20-a-fifth-is-lost = { $name } hat binnen einer Stunde ein Fünftel der Stabilität verloren.
d20-slips = { $name } verliert jede Runde 1 Stabilität, bei -10 für immer. Psychoanalyse hält das auf.
d20-tell-the-madness =
    .advice = Erzähle, wie sich der Wahnsinn bei { $name } zeigt.

## Tomes and spells

d20-name-the-tome = Welcher Foliant?
    .advice = Nenne einen in `name`.
d20-name-the-spell = Welcher Zauber?
    .advice = Nenne einen in `name`.
d20-where-tomes-are =
    .advice = Die Listen zeigt look_up "Folianten" oder "Zauber"; ein Inhaltspaket ergänzt weitere.
d20-no-time-to-study = Ein Studium dauert Tage.
    .advice = Beende zuerst die Szene: set_scene `free`.
d20-time-is-for-the-gm = Das dauert Stunden oder Tage, und nur die Spielleitung lässt Zeit vergehen.
d20-studied-already = { $name } hat „{ $tome }“ schon studiert; mehr steht nicht darin.
d20-studies = { $name } studiert „{ $tome }“. Vergangene Tage: { $days }.
d20-learns-spells = { $name } lernt: { $spells }.
    .hidden = { $name } lernt, was darin steht.
d20-spell-not-learnt = { $name } hat diesen Zauber nicht gelernt.
    .advice = Ein Foliant lehrt ihn (`roll`: `study`), oder setze `spells` mit update_character.
d20-spell-works = Der Zauber wirkt.
d20-study-would-cost = Es würde kosten: { $costs }.
d20-own-tome = „{ $tome }“ ist ein eigenes Buch der Runde: Stabilität { $loss }, Mythos +1.
    .advice = `loss` setzt andere Kosten; Zeit vergeht nur mit `minutes`. Was es lehrt, trägt `set` unter `spells` ein.
d20-own-spell = „{ $spell }“ ist ein eigener Zauber der Runde: Stabilität { $loss }.
    .advice = Die Wirkung wendest du selbst an. `loss` setzt andere Kosten, und mit `dc` hat das Ziel einen Rettungswurf.
d20-rest-restores-no-sanity = Ruhe bringt keine Stabilität zurück, eine neue Stufe schon.
    .advice = Für Therapie oder als Lohn: `set` mit `sanity` und etwa "+3".

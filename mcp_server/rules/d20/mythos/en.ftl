d20-sanity-needs-loss = A Sanity check needs to know what is at stake.
    .advice = Give `loss`, like "1/1d6", or a `target` whose sheet has one.
d20-shock-phrase = (shock)
d20-in-hours-phrase = in hours
d20-in-months-phrase = in months
d20-about-to-go-insane = { $name } is about to go insane.
d20-a-fifth-is-lost = { $name } has lost a fifth of their Sanity within an hour.
d20-slips = { $name } loses 1 Sanity a round, for good at -10. Psychoanalysis stops it.
d20-tell-the-madness =
    .advice = Tell how { $name }'s madness shows.

## Tomes and spells

d20-name-the-tome = Which tome?
    .advice = Give one in `name`.
d20-name-the-spell = Which spell?
    .advice = Give one in `name`.
d20-where-tomes-are =
    .advice = For the lists, look_up "tomes" or "spells"; a content pack adds others.
d20-no-time-to-study = Study takes days.
    .advice = End the scene first: set_scene free.
d20-time-is-for-the-gm = That takes hours or days, and only the GM lets time pass.
d20-studied-already = { $name } has studied { $tome } already; it holds nothing more.
d20-studies = { $name } studies { $tome }. Days that pass: { $days }.
d20-learns-spells = { $name } learns: { $spells }.
    .hidden = { $name } learns what it teaches.
d20-spell-not-learnt = { $name } has not learnt that spell.
    .advice = A tome teaches it (roll=study), or set `spells` with update_character.
d20-spell-works = The spell takes hold.
d20-study-would-cost = It would take: { $costs }.
d20-own-tome = "{ $tome }" is the table's own book: Sanity { $loss }, Mythos +1.
    .advice = `loss` sets another cost; only `minutes` passes time; `set` spells for what it teaches.
d20-own-spell = "{ $spell }" is the table's own spell: Sanity { $loss }.
    .advice = Its effect is yours to apply. `loss` sets another cost, and `dc` gives the target a save.
d20-rest-restores-no-sanity = Rest restores no Sanity; a new level does.
    .advice = For therapy or a reward, `set` sanity to "+3" or so.

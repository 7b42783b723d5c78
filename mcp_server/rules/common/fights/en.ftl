fight-cannot = { $name } cannot do that: { $why }.
fight-only-hobbles = { $name } cannot run on that foot.
fight-is-let-go = { $name } is no longer held.
fight-flees = { $name } loses heart and flees.
fight-surrenders = { $name } surrenders.
fight-gets-away = { $name } gets away.
fight-about-morale = An NPC tests when it is down to half or a quarter of its hit points, or has lost half of its side or its leader. On a d20 above { $goal } it flees, or gives up if it cannot run.
    .advice = Tag it brave, cowardly, leader or fearless. To rally it, end its fleeing. Option: npc_tactics.
fight-about-ammunition = A firearm must be reloaded when it is empty; a revolver holds { $loads }. Arrows, bolts and cartridges are counted if the sheet says how many there are.
    .advice = Give them a `count`, or tag the weapon "2 shots". Option: count_ammo.
fight-danger =
    .advice = For the party this fight is { $verdict }.

ammo-left = { CAPITAL($item) }: { $count } left.
ammo-none = { $name } has no ammunition left for { $item }.
ammo-empty = { $name }'s { $item } is empty and must be reloaded.
ammo-reloaded = { $name } reloads { $item }: { $count } loaded.
    .hidden = { $name } reloads { $item }.
ammo-no-spare = { $name } has nothing to load { $item } with.
ammo-needs-no-loading = { $name }'s { $item } needs no reloading.

remedy-none = { $name } carries nothing to drink or heal with.
remedy-not-needed = { $name } is unhurt, so { $item } is not used up.
remedy-for-another =
    .advice = To treat someone else, name them in `give_to`.
remedy-effect-unknown =
    .advice = { CAPITAL($item) } has no effect by the rules: apply one yourself. A tag such as "heal 4" makes an item heal.
rest-heals = { $name } recovers { $points } hp with time.
    .hidden = { $name } mends with time.

peril-ask = Without help { $names } may die, and { $helper } could give it.
peril-waits = No time passes yet.
    .advice = Have them treated, then call again.

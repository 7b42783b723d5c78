## A new sheet

dw-new-adventurer = { $name }: { $scores }; { $die } damage; moves: { $moves }.
dw-unprepared-spells = Also in { $name }'s spellbook, unprepared (at most { $limit } spell levels): { $spells }.
dw-chosen-for = Chosen for { $name }: { $picks }.
    .advice = `picks` decides.
dw-other-picks =
    .advice = Other picks for { $name }: { $picks }. To change: update_character, set picks.
dw-picks-now = Now picked for { $name }: { $picks }.
    .hidden = { $name } has picked anew.
dw-spell-swapped = { $name } knows { $new } in place of { $old }.
    .hidden = { $name } has picked anew.
dw-kit-kept =
    .advice = { $name } keeps the rest of the class's kit.
dw-no-signature-weapon =
    .advice = These picks work only on a weapon with the tag signature, and { $name } has none.
dw-kit-left-out =
    .advice = `gear` replaces the class's kit, so { $name } lacks: { $lacking }.
dw-companion-has-no-sheet =
    .advice = Add the animal with add_characters: "NAME, follows { $name }, tags wolf".
dw-no-race-move = This class has no move for { $race }, only for: { $races }.
dw-classless = { $name } has no class: basic moves only, { $dice } damage, +0 for missing scores.
dw-counts-as-player =
    .advice = { $name } counts as a player character. A foe needs kind=npc.
dw-ask-for-bonds =
    .advice = Ask each player for a bond: update_character, bonds.
dw-picks-need-class =
    .advice = `picks` need a `class`: { $classes }.
dw-level-too-high =
    .advice = `level` must be at most { $limit }.
dw-new-monster =
    .advice = { $name }. Damage: { $attack }. Instinct: { $instinct }. Moves: { $moves }.
dw-gear-counts-as =
    .advice = "{ $said }" has the tags of: { $item }.
dw-situations-to-name =
    .advice = Some moves of { $name } count only if you give their `situation`: { $situations }.
dw-hp-assumed =
    .advice = No hit points are known for { $name }, so they are { $hp }. Give `hp`, or tags such as solitary.

## A new level

dw-ask-advanced-move = Which advanced move does { $name } learn?
dw-ask-score = Which score does { $name } raise?
dw-raised-score-phrase = to { $score } ({ SIGNED($modifier) })
    .hidden = by 1
dw-ask-spell = Which spell goes into { $name }'s spellbook?
dw-ask-first-spells = Which spells does { $name }'s spellbook begin with?
dw-ask-pick-for-move = What does { $name } pick for { $move }?
dw-no-open-choice = { $name } has no open choice "{ $pick }".
    .advice = Leave it out, or pick from: { $options }.
dw-learns-move = { $name } learns { $move }: { $gist }
dw-new-in-spellbook = New in the spellbook: { $spells }.
dw-too-little-xp = { $name } has { $xp } of the { $needed } XP needed.
    .hidden = { $name } has too little XP.
dw-last-level = Level 10 is the last. { $name } may retire, take an apprentice or begin a new class.
    .advice = Use add_characters.
dw-advances-owed =
    .advice = Ready for level_up: { $name }.

## Editing

dw-too-many-bonds = A character has at most { $limit } bonds.
dw-spells-are-prepared =
    .advice = Spells are prepared with trigger_move: move={ $move }, the spells in `choices`.
dw-use-on-needs-use =
    .advice = `use` is required.
dw-moves-come-with-levels = New moves come with a new level.
    .advice = Use level_up.
dw-past-load = { $name } carries { $weight } with a load of { $load }: { $too_much ->
        [yes] drop something at the next move, or fail it.
       *[no] -1 on moves.
    }
    .hidden = { $name } carries too much.
dw-shape-of-the-land =
    .advice = Only animals of their land ({ $lands }), or those studied.
dw-too-few-doses = { $item }: { $count } left, and each patient takes one.
    .hidden = There is too little for all of them.
    .advice = Name fewer in `use_on`.
dw-states-need-no-call =
    .advice = A passing state can simply be told, with no call to add or end it.
dw-shield-still-counts =
    .advice = The shield of { $name } still counts; the condition "no shield" lays it aside too.

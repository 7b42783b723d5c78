rules-not-in-use = This campaign does not use the { $rules } rules.
    .advice = Add them with open_campaign: rules.
stat-not-in-use =
    .advice = None of this campaign's rules has the stat { $stat }. Leave it out of `scores`.
name-reserved =
    .advice = "{ $name }" stands for a group in other calls. Choose another name.
name-taken =
    .advice = { $name } exists already. Use another name, or update_character.
too-many-at-once =
    .advice = Add at most { $limit } characters in one call.
too-many-characters =
    .advice = A campaign holds at most { $limit } characters. Remove some.
no-ready-opponent =
    .advice = No ready opponent is called "{ $name }". Find one with look_up.
hp-above-maximum =
    .advice = { $name }'s hp must not exceed max_hp.
hp-needs-maximum =
    .advice = With `hp` below 1, give `max_hp` too.
hp-missing =
    .advice = Give `hp` for { $name }.

say-what-changes =
    .advice = Say what changes: add_gear, add_conditions, modifiers, level, set or another.
living-pc = { $name } is a living player character.
removal-phrase = removal
removed = Removed: { $names }.
stacks-changed = { $name }: { $counts }.
    .hidden = { $name }'s gear has changed.
nobody-removed = Nobody was removed.
has-only = { $name } has only { $count }× { $item }.
    .hidden = { $name } does not have that many.
too-many-effects = A character has at most { $limit } conditions or modifiers.
too-many-items = A character carries at most { $limit } different items.
modifier-too-large = A modifier is at most ±{ $limit }.
value-too-long =
    .advice = `{ $name }` may have at most { $limit } characters.
until-phrase = until { $event }

negative-amount =
    .advice = `amount` must not be negative. To heal, give heal=true.
amount-too-large =
    .advice = `amount` is at most { $limit } on average.
amount-or-source =
    .advice = Give `amount`, or for damage a `source` who deals it.
is-dead = { $name } is dead.
    .advice = To overrule that: update_character, set hp 1.
hp-unchanged = { $name } stays at { $hp } hp.
    .hidden = { $name } is unaffected.

nobody-takes-part =
    .advice = Nobody is there to take part. Use add_characters first.
too-many-participants =
    .advice = A scene has at most { $limit } participants. Name them.
scene-needs-rules =
    .advice = A { $scene } needs rules={ $rules }.
turns-or-time =
    .advice = Give turns, rounds or npc_turns; or else minutes, hours or days.
no-turns-outside-fights = No fight is on, so there are no turns.
    .advice = Start one with set_scene.

no-dice-in-it = "{ $dice }" has no dice in it. Write them like 2d6+1.
no-open-question = No question is open, so there is nothing to choose.
other-question-open = That question is no longer open.
    .advice = The open question is { $id }.
question-is-for = The open question is for { $name }.

topic-has-it-in-its-name = (Nothing is called just "{ $query }"; this has it in its name.)
topic-only-mentions-it = (Only a mention of "{ $query }", no rule for it.)
topic-mentioned-under = The word is only mentioned under: { $names }.
topic-in-other-rules = Rules that this campaign does not use have it: { $rules }.
topic-not-found = Nothing found for "{ $query }": there is no such rule or entry.
    .advice = Try: { $names }.

pack-needs-tables =
    .advice = Write each entry as a table of its own, such as [{ $section }.my_id].
pack-bad-name =
    .advice = An id has only letters, digits and _, and a name 1 to { $limit } characters.
pack-too-many =
    .advice = A campaign keeps at most { $limit } entries of one kind.
pack-name-taken =
    .advice = Another entry is called "{ $name }". Use its id to replace it, or another name.
sheet-unchanged = { $name }'s sheet is as it was.

coins-phrase = { $count ->
    [one] 1 coin
   *[other] { $count } coins
    }
has-only-coins = { $name } has only { $count } in coins.
    .hidden = { $name } has too few coins.
too-many-coins = A purse holds up to { $limit } coins.
handed-over = From { $name } to { $to }: { $goods }.
    .hidden = Something passes from { $name } to { $to }.
traded = From { $name } to { $to }: { $goods }, for { $back }.
    .hidden = There is a trade between { $name } and { $to }.
nothing-to-hand-over = There is nothing to take from { $name }.
receiver-unknown =
    .advice = For someone without a sheet, give `give_to`: "market", or the name of a noted person or place.
bystander =
    .advice = { $name } has no sheet, so what they hold is not tracked.
receiver-is-giver = Nobody can give to themselves.
    .advice = `name` gives, and `give_to` gets.
say-what-is-given = What does { $name } hand over?
    .advice = List it in `remove_gear`: "rope", "5 coins" or "everything". Only the defeated are looted without it.
barter-with-one = A trade has one partner.
    .advice = Name one in `give_to`, or leave out `add_gear`.
say-the-price = The rules have no price for this.
    .advice = Give what it fetches in `add_gear`, such as "12 coins".
player-follows-nobody = { $name } is a player character, and only an NPC can be a follower.
leader-must-be-a-player = { $name } is an NPC, and followers follow a player character.
    .advice = To put NPCs together, give them one `side`.
too-many-followers = A leader has up to { $limit } followers.
nobody-has-fallen = No NPC has fallen.
    .advice = Give the `name` of whoever hands something over.
comes-from-partner = What comes back must be on the sheet of { $name }.
gathers-up = { $name } picks up again: { $items }.
    .advice = What broke or is lost goes in remove_gear.
counts-as-coins =
    .advice = A sheet has one kind of money: "{ $written }" counts as { $count } in coins.
back-from-its-keeper =
    .advice = { $item }: the one that was left with { $name }. For another, give its tags.

sum-will-do = Their sum alone, without modifiers, will do.
too-many-asides = One action takes at most { $limit } additions. Go on to the next.
no-check = This call rolls no check.
nothing-found = Nothing found.
replaces-earlier = This replaces the earlier result.
rescue-chances-phrase = { $name }'s { $roll } is { $needs } short. Chance by rescue dice: { $chances }
rescue-could-turn = Rescue dice could turn { $name }'s { $roll }.
pick-count = Pick { $count }.
nothing-to-undo = There is nothing to undo.
seat-without-campaign = This seat reaches no campaign. Ask the GM.
arguments-too-deep =
    .advice = Arguments are nested at most { $limit } deep.
too-many-campaigns = One owner has at most { $limit } campaigns. Have the host delete some.
gm-decides = The GM decides.
dice-in-hand = The dice are being thrown by hand.
odds-are-secret = These chances would give away an NPC's sheet or hidden dice.
not-allowed = The rules do not allow this here.
unlisted-go-in-more =
    .advice = For an argument that a tool does not list, give the whole call to other_tool.
undo-past-seal = Undo cannot reach back past the seal at entry { $entry }.
undo-too-far = Undo reaches back at most { $limit } entries.
strict-undo = This server is strict: a roll cannot be undone. Play on from its result.

question-takes-no =
    .advice = This question takes no `{ $name }`.
give-choices =
    .advice = Give { $count } of the option ids in `choices`.
bonus-needs-reason =
    .advice = A `bonus` needs a `reason`.
bonus-too-large =
    .advice = `bonus` is at most ±{ $limit }.
add-characters-first =
    .advice = Add the characters with add_characters.
about-tools =
    .advice = The tools are { $tools }. Look one up for all its arguments, or an argument by its name.
about-arguments =
    .advice = Arguments: { $arguments }.
about-options =
    .advice = Give open_campaign the `options` to change, at any time; the others stay. { $options }.
about-content-packs =
    .advice = A pack is TOML text, given to open_campaign as `content`. The campaign keeps it. A later pack adds to it and replaces entries of the same id; a broken one is refused with its line. Ids are in snake case. A text is a string or ["English", "Deutsch"]. [RULES.numbers] overrides the figures of our rulings: look up "pack numbers". The other tables and their keys (* = required): { $tables }.
about-a-pack =
    .advice = A whole pack in one line: { $example }
about-pack-numbers =
    .advice = A content pack may override these figures, given with their defaults: { $numbers }.
several-campaigns =
    .advice = Give `campaign`: probably "{ $likeliest }", which was played last. There are several campaigns: { $names }.
open-makes-a-campaign =
    .advice = open_campaign makes a new one.
tied-to-another-campaign = This server plays only the campaign "{ $name }".
    .advice = Leave `campaign` out. Another campaign needs a server that was started for it.
tied-campaign-to-come =
    .advice = The campaign "{ $name }" has not begun. Give open_campaign its `rules` or `language`, or begin with add_characters.
more-is-no-object =
    .advice = `more` is a JSON object of further arguments, such as {"{"}"odds_only": true{"}"}, not "{ $text }". Most calls leave it out.
taken-as =
    .advice = Taken as { $call }.
call-it-directly =
    .advice = Call { $tool } itself.
line-part-unknown =
    .advice = "{ $text }" is not understood. After the name, write a key and its value, such as "hp 9". Put a name with a comma in double quotes. Keys: { $keys }.
line-part-ambiguous =
    .advice = Say which is meant: { $ways }.
no-campaigns =
    .advice = No campaigns yet. Give `campaign` a name.
more-before =
    .advice = More: before={ $number }.
ask-about-rescue =
    .advice = Ask { $names } about rescue dice first.
strict-seed =
    .advice = This server is strict and picks the seed itself. Leave `seed` out.
strict-table-dice =
    .advice = This server is strict and rolls every die itself. Leave `table_dice` off.
strict-numbers =
    .advice = This server is strict and keeps the rules' numbers. Leave `numbers` out.
strict-ruling =
    .advice = This server is strict: no rule can be overridden. Leave `ruling` out.

pending-phrase = PENDING { $id }, { $who }:
your-decision = A decision is due.
answer-first = The open question comes first.
    .advice = Answer it with `choose`, or undo.
give-faces = Each die needs one number, in order, from 1 to its sides.
    .advice = Give them as `faces`.
repeat = This is the result of the same call made before.
    .advice = To act again, give seen={ $head }.
repeat-undone = This call was made before and then undone.
    .advice = To make it anew, give seen={ $head }.
undo-off = Undo is off in this campaign.
    .advice = Correct the sheet with update_character.
undo-no-dice = Rolls cannot be undone in this campaign.
    .advice = Correct the sheet with update_character.
strict-chosen-seed = This server is strict, and this campaign's seed was chosen.
    .advice = Open a new campaign, or have its host seal the chapter, which brings a secret seed.
strict-table-dice-on = This server is strict and rolls every die itself.
    .advice = Set options.table_dice to off first.
strict-hand-throw = This server is strict and takes no hand-thrown dice.
    .advice = Undo the action that waits for them.
gm-phrase = GM
target-number = Target number: { $goal }.
throw-by-hand = Throw by hand ({ $roll }).
    .advice = Give the faces to `choose`.
may-be-overruled =
    .ruling = (The GM may override this with `ruling`.)

campaign-ended = This campaign has ended and can only be read.
    .advice = To play, give open_campaign a new name.
no-campaign-to-close =
    .advice = This campaign does not exist yet. To create it, leave `chapter` out.
seed-is-set =
    .advice = This campaign has its seed already. Leave `seed` out, or open a new campaign.
rules-still-needed =
    .advice = Characters or the scene use { $rules }. Keep that in `rules`.
pack-not-for-these-rules = These rules take nothing from a content pack.
campaign-has-other-rules =
    .advice = The campaign { $name } has characters under other rules. Give --campaign a new name for this game.
load-into-which =
    .advice = There are several campaigns: { $names }. Give --campaign one of them, or a new name.
pack-only-numbers =
    .advice = Only `numbers` can be given for these rules.
rules-unknown-here = This campaign uses the { $rules } rules, which this referee does not have.
rules-collide = These rules cannot be used in one campaign. { $why }
    .advice = Give each its own campaign.
rules-not-listed =
    .advice = This server does not list the tools and arguments of { $rules }. They work all the same, and look_up "tools" explains them. To have them listed, the user starts the server with --rules { $rules }.
pack-for-other-rules = This pack is for the { $rules } rules.
    .advice = Load it into a campaign whose `rules` are { $rules }.
only-readable = Until then the campaign can be read and exported, but not played.
plug-in-missing = This campaign uses the { $rules } rules, which came from the package { $package }. Install it beside Rulekeeper, and start again.
plug-in-unusable = The { $rules } rules of the package { $package } cannot be used. { $why }
plug-in-other-interface = They were written for { $theirs }, and this Rulekeeper has { $ours }. Upgrade the older of the two.
plug-in-name-taken = Built-in rules have that name, so the package must choose another.
plug-in-twice = More than one package has rules of that name. Uninstall all but one.
plug-in-failed = They failed to load.
no-sheet-but-notes = { $name } has no sheet, only notes.
only-noted = Only noted: { $words }.
older-log-unsearched =
    .advice = For older log lines: show=log, before={ $number }.
broke-off = The rules broke off here. Any dice stand, but nothing else was applied.
    .advice = Narrate from the dice, and correct the sheets with update_character or apply_damage.
broke-off-phrase = broke off
not-worded = This was played and stored, but its result cannot be put into words.
    .advice = get_state shows how things stand.
strict-stack = This server is strict: what is added to one of { $name }'s rolls is at most ±{ $limit } in all.
    .advice = Give less, or end a modifier first.
settings-phrase = settings: { $changes }
pack-loaded-phrase = pack loaded
pack-overrides-phrase = pack loaded, which overrides { $names }
    .plain = pack loaded, which overrides { $summary }
numbers-of-game-phrase =
    { $count } { $count ->
        [one] number
       *[other] numbers
    } of { $game }
an-opponent-phrase = an opponent

time-left-phrase =
    { $count } { $unit ->
        [round]
            { $count ->
                [one] round
               *[other] rounds
            }
        [day] days
        [hour] hours
        [minute] min
       *[second] sec
    }
found-in-other-words = No note has these words. These have related ones.
newest-notes-are-about =
    .advice = The newest notes are about: { $names }. show=facts lists them all.
play-it-with-choose =
    .advice = Play a runner's turn with choose: `actor`, and the manoeuvre in `choices`. { $tool } works too.
ready-to-use =
    .advice = Name weapons and trades in everyday words: the result says what they count as. A check can carry `on_failure` and `on_success` (damage, condition), `gains`, `spends` and `minutes`. Ready opponents: { $names }.

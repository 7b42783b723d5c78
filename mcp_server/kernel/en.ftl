## Names

name-unknown = Unknown { $what }: "{ $text }".
name-ambiguous = "{ $text }" could mean { $names }. Name one.
    .hidden = "{ $text }" could mean several things. Name one.
name-suggested =
    .advice = Did you mean { $names }?
names-known =
    .advice = Known: { $names }.
no-names-phrase = none

## The form of arguments and content

argument-bad-json =
    .advice = This is not valid JSON: { $text }
argument-empty =
    .advice = `{ $name }` must not be empty.
argument-invalid =
    .advice = `{ $name }`: { $cause }
argument-not-a-field =
    .advice = `{ $name }` is not a known field.
argument-not-a-number =
    .advice = `{ $name }` must be a number, not { $value }.
argument-out-of-bounds =
    .advice = `{ $name }` would be { $value }; it must be { $low } to { $high }.
argument-required =
    .advice = `{ $name }` is required.
argument-too-large =
    .advice = `{ $name }` must be at most { $limit }.
argument-too-long =
    .advice = `{ $name }` may have at most { $limit } characters.
argument-too-many =
    .advice = `{ $name }` may have at most { $limit } entries.
argument-too-small =
    .advice = `{ $name }` must be at least { $limit }.
argument-twice =
    .advice = `{ $name }` is given twice, under two names. Give it once.
argument-unknown =
    .advice = Unknown argument: "{ $text }".
argument-wrong-type =
    .advice = `{ $name }` must be { $expected ->
        [int] a whole number
        [float] a number
        [bool] true or false
        [string] text
        [list] a list
       *[other] an object
    }.
fault-field-phrase =
    .advice = `{ $name }`:
more-faults =
    .advice = Further faults: { $count }.
more-faults-uncounted =
    .advice = There are more faults. Check the rest of the call for the like.
zeros-names-nothing =
    .advice = `zeros`: no field "{ $text }" is given as 0, false or []. Give it so, and name it as in "armor" or "Bo.armor".
content-bad-toml =
    .advice = The content is not valid TOML: { $cause }
content-other-kind =
    .advice = This is { $kind }. Content is written in TOML, in Rulekeeper's own format.
content-from-foundry =
    .advice = The command `rulekeeper load` converts sheet configs, moves and playbooks of Foundry's PbtA system.
content-too-much =
    .advice = { $bound ->
        [parts] A key has at most { $limit } parts.
        [dots] The keys have at most { $limit } dots in all. Load the pack in parts.
        [digits] A number has at most { $limit } digits.
       *[depth] Brackets are nested at most { $limit } deep.
    }
content-fault =
    .advice = Content, line { $line }: { $cause }

no-characters-yet = There are no characters yet.
    .advice = Add "{ $name }" with add_characters.
no-damage-roll = No single damage roll is known for { $name }.
    .advice = Give `amount`.
scene-has-no-turns = This scene has no turns or rounds.
    .advice = Give minutes, hours or days.

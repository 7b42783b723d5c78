"""Which skill, save or ability a caller's word means."""

import re

from mcp_server.kit import Character, Refusal, Table, Vocabulary, fold, msg, public, words
from mcp_server.rules.common.abilities import STATS
from mcp_server.rules.d20.arguments import SAVES
from mcp_server.rules.d20.catalogue import SKILLS, kind_of_check
from mcp_server.rules.d20.sheet import SAVE_ABILITIES, sheet_of

# What other games call a skill, and these rules an ability or a save.
STAND_INS = Vocabulary.of("d20_stand_in", "skill")
USES = Vocabulary.of("d20_use", "skill")
_FIELD_OF_STUDY = re.compile(r".{2,}(ology|onomy|ography|ics|istry|lore|ologie|onomie|ografie|kunde|wissen)")


def skill_that_covers(name: str) -> str | None:
    nearest = next(filter(None, map(USES.find, [name, *words(name)])), None)
    return nearest or ("knowledge" if _FIELD_OF_STUDY.fullmatch(fold(name)) else None)


def identify(
    characters: list[Character], kind: str, name: str, assuming: Table | None = None
) -> tuple[str, str]:
    """The kind of check and its id. A name that plainly belongs to another kind is taken as that."""
    if kind == "save" and (ability := STATS.find(name)) in SAVE_ABILITIES.values():
        return kind, next(save for save, its in SAVE_ABILITIES.items() if its == ability)
    own = {key: () for character in characters for key in sheet_of(character).skills if key not in SKILLS}
    if kind == "skill" and (custom := Vocabulary("skill", own).find(name)):
        return kind, custom
    name = STAND_INS.find(name) or name
    kind = kind_of_check(name) or kind
    if kind != "skill":
        return kind, (SAVES if kind == "save" else STATS).resolve(name)
    # "Knowledge (geology)" is a use of Knowledge, and "read Latin" one of Language.
    if key := next(filter(None, map(SKILLS.find, [name, words(name)[0], words(name)[-1]])), None):
        return kind, key
    known = Vocabulary("skill", own | {key: SKILLS.names_of(key) for key in SKILLS}, terms=SKILLS.term)
    if known.matches(name):
        return kind, known.resolve(name)
    if assuming and (nearest := skill_that_covers(name)):
        assuming.say(msg("d20-counts-as-skill", written=public(name), skill=SKILLS.term(nearest)))
        return kind, nearest
    if assuming and not (assuming.command.by_player or known.suggested(name)):
        assuming.say(msg("d20-no-such-skill", written=public(name)))
        return kind, name
    raise Refusal(known.unknown(name, msg("d20-where-skills-are-listed")))

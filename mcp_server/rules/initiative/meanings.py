"""What a refused `resolve_action` plainly means."""

import re
from collections.abc import Iterator, Mapping

from mcp_server.kit import Fields, Table, Vocabulary
from mcp_server.kit import words as words_of
from mcp_server.rules.common import everyday
from mcp_server.rules.common.fights import attempts, options
from mcp_server.rules.common.gear import consumables
from mcp_server.rules.initiative.chase import runners
from mcp_server.rules.initiative.chase.manoeuvre_checks import MANOEUVRES
from mcp_server.rules.initiative.combat.aiming import KINDS_BY_ACTION
from mcp_server.rules.initiative.names import ACTIONS, HANDLING, SKILL_DEEDS, SKILLS
from mcp_server.rules.initiative.shorthands import ALSO_PLAIN_CHECKS, names_a_way_up

VERBS = ("attack", "shoot", "throw")
_A_PAIR = re.compile(
    r"(?:both|two|twin|dual|(?:a )?pair of|beiden?|zwei|2 ?[x×]?) (?:(?:my|his|her|their) )?(.+)", re.I
)
_AND = re.compile(r" (?:and|und|&|\+) |, ")
MEANT = Vocabulary.of("ini_meant", "action")
AT_A_PLACE = (
    "wait",
    "other",
    "flee",
    "mount",
    "aim",
    "hide",
    "climb",
    "jump",
    "duck_under",
    "sprint",
    "blend_in",
    "take_cover",
    *SKILLS,
)


def of(table: Table, words: Mapping[str, str]) -> Iterator[Fields]:
    written = words.get("action", "")
    known = next(
        (stem for stem in everyday.stems(written) if ACTIONS.find(stem) or attempts.named(stem)), None
    )
    verb = everyday.verb_of(written)
    skill = next(filter(None, map(SKILL_DEEDS.find, everyday.stems(written))), None)
    action = known or (verb if verb in VERBS else skill or _deed_in(written) or written)
    if action != written:
        yield {"action": action}
    yield from _by_other_words(table, words)
    deed = ACTIONS.find(action) or attempts.named(action) or HANDLING.find(action)
    if deed == "sprint" and table.scene.rules is None:
        yield {"action": "athletics"}
    if deed == "shortcut" and runners.are_under_way(table):
        yield {"action": "cut_off"}
        if options.is_on(table, "common_sense"):
            yield {"action": "read_trail"}  # From too far behind, this is what makes up ground.
    if deed and deed in ALSO_PLAIN_CHECKS and runners.have_finished(table):
        yield {"action": MANOEUVRES[deed].value}
    if deed == "cast" and "minutes" in words and "target" not in words and table.scene.rules is None:
        yield {"action": "wits"}
    if deed == "climb" and runners.are_under_way(table) and names_a_way_up(words.get("target")):
        yield {"action": "change_level", "target": None}
    if deed in AT_A_PLACE and everyday.is_a_thing(table, words.get("target")):
        yield {"action": action, "target": None}
    if deed == "throw_obstacle" and words.keys() >= {"weapon", "target"}:
        yield {"action": "throw"}
    if deed == "disarm" and words.keys() >= {"weapon", "target"}:
        is_the_foes = table.character(words["target"]).carried().matches(words["weapon"])
        if is_the_foes:
            yield {"action": action, "weapon": None}
    if deed in (None, "charge", *KINDS_BY_ACTION) and (one := _one_of_two(table, words)):
        yield {"action": action or "attack", "weapon": one}


def _one_of_two(table: Table, words: Mapping[str, str]) -> str | None:
    """A second weapon has no rule, so "both daggers" or "sword and dagger" strike once, with the first."""
    written = words.get("weapon", "")
    pair, both = _A_PAIR.fullmatch(written), _AND.split(written)
    if not pair and len(both) != 2:
        return None
    actor, first = table.character(words.get("actor", "")), pair[1] if pair else both[0]
    stems = [*everyday.stems(first), *map(first.removesuffix, ("n", "e", "en"))]
    found = next(filter(None, map(actor.carried().matches, stems)), [])
    return actor.gear[int(found[0])].name if len(found) == 1 else None


def _by_other_words(table: Table, words: Mapping[str, str]) -> Iterator[Fields]:
    written = words.get("action", "")
    match next(filter(None, map(MEANT.find, everyday.stems(written))), None):
        case "unarmed" if "weapon" not in words:
            yield {"action": "attack", "weapon": "fists"}
        case "treat":
            healer = table.character(words.get("actor", ""))
            if any(consumables.healing(table, item) for item in healer.gear):
                yield {"action": "drink"}
            yield {"action": "wits"}
        case "defend":
            actor, other = (
                table.character(words[key]) if key in words else None for key in ("actor", "target")
            )
            yield {"action": "shield" if actor and other and actor.side == other.side else "wait"}
        case "pursue":
            yield {"action": "sprint" if runners.are_under_way(table) else "move"}
        case None if "combat_dice" in words and everyday.verb_of(words_of(written)[-1]) == "attack":
            yield {"action": "attack"}  # The dice say what kind of blow it is.


def _deed_in(phrase: str) -> str | None:
    """The only deed in "jump over the wall". A blow is never guessed from one word."""
    stems = [stem for word in words_of(phrase) for stem in everyday.stems(word)]
    deeds = {ACTIONS.find(stem) or attempts.named(stem) or SKILL_DEEDS.find(stem) for stem in stems} - {None}
    is_a_blow = any(everyday.verb_of(stem) in VERBS for stem in stems)
    is_plain = len(deeds) == 1 and deeds <= {*ALSO_PLAIN_CHECKS, *SKILLS, "sprint"} and not is_a_blow
    return deeds.pop() if is_plain else None

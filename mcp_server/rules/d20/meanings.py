"""What a refused `roll_d20` plainly means."""

import re
from collections.abc import Iterator, Mapping

from mcp_server.kit import Fields, Table, fold, slug
from mcp_server.kit import words as words_of
from mcp_server.rules.common import everyday
from mcp_server.rules.common.gear.money import spelt_count
from mcp_server.rules.d20.arguments import CHECKS, DEEDS, SAVES, split_side
from mcp_server.rules.d20.catalogue import SKILLS, kind_of_check
from mcp_server.rules.d20.check_names import STAND_INS, skill_that_covers
from mcp_server.rules.d20.combat import deeds, weapons
from mcp_server.rules.d20.combat.fight import running_fight
from mcp_server.rules.d20.health.resting import hours_in
from mcp_server.rules.d20.health.treating import TREATMENTS
from mcp_server.rules.d20.sheet import sheet_of

ROLLS: dict[str | None, Fields] = {
    "attack": {"roll": "attack"},
    "shoot": {"roll": "attack"},
    "dodge": {"roll": "save", "name": "reflex"},
    "search": {"roll": "skill", "name": "search"},
    "look": {"roll": "skill", "name": "spot"},
    "persuade": {"roll": "skill", "name": "diplomacy"},
}
NEAREST_LOCATIONS = {
    **dict.fromkeys(("knee", "kneecap", "leg", "shin", "ankle", "thigh"), "foot"),
    **dict.fromkeys(("knie", "kniescheibe", "bein", "schienbein", "knochel", "oberschenkel"), "foot"),
    **dict.fromkeys(("arm", "wrist", "elbow", "finger", "handgelenk", "ellbogen"), "hand"),
    **dict.fromkeys(("skull", "temple", "jaw", "schadel", "schlafe", "gesicht", "auge"), "head"),
    **dict.fromkeys(("chin", "nose", "forehead", "kinn", "kiefer", "nase", "stirn"), "head"),
    **dict.fromkeys(("mouth", "teeth", "cheek", "ear", "mund", "maul", "zahne", "wange", "ohr"), "head"),
    **dict.fromkeys(("belly", "gut", "stomach", "bauch"), "groin"),
}


def of(table: Table, words: Mapping[str, str]) -> Iterator[Fields]:
    written = words.get("roll", "")
    if fold(written) == "initiative" and fold(words.get("actor", "")) in ("party", "everyone", "all", "alle"):
        if table.scene.rules is None:
            yield {"tool": "set_scene", "scene": "fight"}
        return
    if fold(written) in ("yesno", "oracle", "orakel"):
        yield {"tool": "roll_table", "table": "yes_no", "reason": words.get("reason")}
        return
    if hours_in(written) and table.scene.rules is None and not {"name", "target", "dc"} & words.keys():
        yield {"roll": "rest", "name": written}
        return
    if DEEDS.find(written) == "attack" and _catches_several(table, words):
        yield {"roll": "standard", "name": words["weapon"], "weapon": None}
    part, side = split_side(words.get("on_20", ""))
    if nearest := NEAREST_LOCATIONS.get(fold(part)):
        yield {"on_20": f"{side} {nearest}" if side and nearest in ("hand", "foot") else nearest}
    if _is_their_weapon(table, words, written):
        yield {"roll": "attack", "weapon": written}
    if carried := _gear_within(table, words):
        yield {"weapon": carried}
    if (deed := DEEDS.find(written)) and (lesser := _what_is_possible(table, words, deed)):
        yield lesser
    changes = {} if deed else _check_named(written) or ROLLS.get(everyday.verb_of(written), {})
    if not (changes or deed or "name" in words):
        changes = _deed_within(written) or _unlisted_skill(table, words, written)
    if "name" in words and "name" in changes and kind_of_check(words["name"]):
        return  # Two checks are named.
    if changes:
        yield changes
    meant = {**words, **changes}
    is_a_check = DEEDS.find(meant.get("roll", "")) in CHECKS and "against" not in words
    if (
        is_a_check
        and SKILLS.find(meant.get("name", "")) not in TREATMENTS
        and everyday.is_a_thing(table, words.get("target"))
    ):
        yield changes | {"target": None}


def _check_named(written: str) -> Fields:
    """Such as "listens" and "Reflex save"."""
    if "(" in written and SKILLS.find(written.partition("(")[0]):
        return {"roll": "skill", "name": written}
    first, _, rest = written.replace("_", " ").rpartition(" ")
    name = first if DEEDS.find(rest) in CHECKS else written
    kinds = ((kind_of_check(stem), stem) for stem in everyday.stems(name))
    return next(({"roll": kind, "name": stem} for kind, stem in kinds if kind), {})


def _unlisted_skill(table: Table, words: Mapping[str, str], written: str) -> Fields:
    """Such as "navigate", or one that only the actor's sheet has. With a DC, anything but a slip."""
    stems = everyday.stems(re.sub(" (?:the|an?|das|die|den) ", " ", written))
    own = {skill for actor in table.several(words.get("actor", "")) for skill in sheet_of(actor).skills}
    readers = (SKILLS.find, STAND_INS.find, skill_that_covers)
    known = [stem for stem in stems if slug(stem) in own or any(read(stem) for read in readers)]
    is_a_check = "dc" in words and "weapon" not in words and written and not DEEDS.suggested(written)
    return {"roll": "skill", "name": (known or [written])[0]} if known or is_a_check else {}


def _deed_within(written: str) -> Fields:
    """As in "dive for cover" and "reload the revolver"."""
    deed = deeds.within(written)
    return {"roll": deed} if deed in ("take_cover", "reload") else {}


def _what_is_possible(table: Table, words: Mapping[str, str], deed: str) -> Fields:
    """A gunman disarms with the other hand, and half a turn is a move, not a run."""
    if deed == "disarm" and "weapon" not in words:
        return {"weapon": "unarmed"}
    fight = running_fight(table) if deed == "run" else None
    if not fight or [each.id for each in table.several(words.get("actor", ""))] != [fight.up.id]:
        return {}
    away = {} if "target" in words or "name" in words else {"name": "away"}
    return {"roll": "move", **away} if fight.turn.moves + fight.turn.standard == 1 else {}


def _catches_several(table: Table, words: Mapping[str, str]) -> bool:
    """Such as a flash, against which each of the targets saves."""
    if not ({"weapon", "on_success", "target"} <= words.keys() and SAVES.find(words.get("against", ""))):
        return False
    gear = (item for actor in table.several(words.get("actor", "")) for item in actor.gear)
    used = [item for item in gear if weapons.is_called(item, words["weapon"])]
    return bool(used) and not any(map(weapons.is_weapon, used)) and len(table.several(words["target"])) > 1


def _gear_within(table: Table, given: Mapping[str, str]) -> str | None:
    """The one item in "burning bottle of rye". A weapon must end the words: a "rifle butt" fires no shot."""
    written = given.get("weapon")
    actors = table.several(given.get("actor", "")) if written else []
    if not written or len(actors) != 1 or actors[0].carried().meant(written):
        return None
    if (spelt_count(written)[0] or 1) > 1 or written[0].isdigit():
        return None  # The number would be lost.
    said = f" {' '.join(words_of(written))} "
    within = {item.name: item for item in actors[0].gear if f" {' '.join(words_of(item.name))} " in said}
    if len(within) != 1:
        return None
    [(name, item)] = within.items()
    return name if not weapons.is_weapon(item) or words_of(written)[-1] == words_of(name)[-1] else None


def _is_their_weapon(table: Table, words: Mapping[str, str], written: str) -> bool:
    if DEEDS.find(written) or "target" not in words or fold(words.get("weapon", written)) != fold(written):
        return False
    gear = (item for actor in table.several(words.get("actor", "")) for item in actor.gear)
    return any(weapons.is_called(item, written) and weapons.is_weapon(item) for item in gear)

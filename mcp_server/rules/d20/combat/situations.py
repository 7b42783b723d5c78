"""The circumstances of an attack: those that the call names, and cover that was taken."""

from collections.abc import Sequence

from mcp_server.kit import Bonus, Character, Table, Term, Vocabulary, fold, term, words
from mcp_server.rules.common.fights import conditions as shared
from mcp_server.rules.common.groups import NUMBER_WORDS
from mcp_server.rules.d20 import everyday
from mcp_server.rules.d20.combat.improvising import FROM_THE_SCENE
from mcp_server.rules.d20.combat.weapons import Weapon
from mcp_server.rules.d20.health import damage_types, hampering
from mcp_server.rules.d20.health.conditions import BLINDED
from mcp_server.rules.d20.sheet import numbers

SITUATIONS = Vocabulary.of("d20_situation", "option")
MANNERS = Vocabulary.of("d20_manner", "option")
THROWN, TWO_SHOTS, TOUCH = "thrown", "two_shots", "touch"
BLIND_MISS_PERCENT = 50


def manners(table: Table, written: Sequence[str]) -> dict[str, str]:
    """How the weapon is used, by the caller's word for it."""
    found = {word: MANNERS.find(word) or (TWO_SHOTS if shots_in(word) > 1 else None) for word in written}
    return {word: key for word, key in found.items() if key} if everyday.is_read(table) else {}


def shots_in(written: str) -> int:
    """As in "three shots" and "fires 3 times"; else 0."""
    said = words(written)
    if said[-1] not in ("shots", "times", "rounds", "schusse", "schuss", "mal") or len(said) < 2:
        return 0
    return int(said[-2][:4] if said[-2].isdecimal() else NUMBER_WORDS.find(said[-2]) or 0)


def says_thrown(table: Table, text: str | None) -> bool:
    """Only as its first word, since one may also strike a foe who was thrown."""
    return bool(text) and MANNERS.find(words(text or "")[0]) == THROWN and everyday.is_read(table)


def read(table: Table, attacker: Character, written: Sequence[str]) -> tuple[str, ...]:
    """Ids, and the caller's words for those that a modifier waits for."""
    if not written:
        return ()
    awaited = {fold(each.situation) for each in attacker.modifiers if each.situation}
    if unknown := [word for word in written if not SITUATIONS.find(word) and fold(word) not in awaited]:
        table.only_note("situation", *unknown)
    return (*written, *filter(None, map(SITUATIONS.find, written)))


def bonuses(table: Table, named: Sequence[str], weapon: Weapon, target: Character | None) -> list[Bonus]:
    is_covered = weapon.ranged and target is not None and shared.has(target, shared.IN_COVER)
    holding = {*named, *["cover"] * is_covered}
    if not holding:
        return []
    is_bare = weapon.item is None and FROM_THE_SCENE not in weapon.flags
    if "nonlethal" in holding and (is_bare or damage_types.is_nonlethal(weapon.tags)):
        holding.remove("nonlethal")
    figures = numbers(table).situations
    return [Bonus(value, term("d20_situation", key)) for key, value in figures.items() if key in holding]


def miss_chance(table: Table, named: Sequence[str], attacker: Character) -> tuple[int, Term] | None:
    """The worst percent that a hit goes astray, and why."""
    if BLINDED in hampering.of(attacker):
        return BLIND_MISS_PERCENT, term("condition", BLINDED)
    chances = [(value, key) for key, value in numbers(table).miss_percent.items() if key in named and value]
    return (max(chances)[0], term("d20_situation", max(chances)[1])) if chances else None

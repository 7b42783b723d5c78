"""What conditions do besides their penalty on rolls: to actions, movement and armor class."""

from collections.abc import Iterator
from typing import NamedTuple

from mcp_server.caching import cached
from mcp_server.kit import Character
from mcp_server.rules.common.fights import conditions as shared
from mcp_server.rules.d20.health import conditions as named
from mcp_server.rules.d20.sheet import score, sheet_of


class Hampering(NamedTuple):
    acts: bool = True
    attacks: bool = True
    one_action: bool = False
    """A move or a standard action, but not both."""
    moves_only: bool = False
    speed: float = 1
    """The share that is left."""
    runs: bool = True
    ac: int = 0
    dodges: bool = True
    """Whether Dexterity still adds to armor class."""
    is_helpless: bool = False
    strength: int = 0
    """On melee damage."""
    damage: int = 0
    flees: bool = False


_HELPLESS = Hampering(acts=False, dodges=False, is_helpless=True)
HAMPERINGS = {
    named.GROIN_WOUND: Hampering(acts=False),
    named.STUNNED: Hampering(acts=False, dodges=False, ac=-2),
    named.BLINDED: Hampering(speed=0.5, runs=False, ac=-2, dodges=False),
    named.COWERING: Hampering(acts=False, ac=-2, dodges=False),
    named.DAZED: Hampering(acts=False),
    named.ENTANGLED: Hampering(speed=0.5, runs=False, ac=-2),
    named.EXHAUSTED: Hampering(speed=0.5, runs=False, ac=-3, strength=-3),
    named.FATIGUED: Hampering(runs=False, ac=-1, strength=-1),
    named.FRIGHTENED: Hampering(flees=True),
    shared.GRAPPLED: Hampering(speed=0, runs=False),
    shared.GRAPPLING: Hampering(speed=0, runs=False),
    shared.SURRENDERED: Hampering(attacks=False),
    shared.FLED: Hampering(acts=False),
    named.ASLEEP: _HELPLESS,
    named.HELPLESS: _HELPLESS,
    named.NAUSEATED: Hampering(attacks=False, one_action=True, moves_only=True),
    named.PANICKED: Hampering(attacks=False, flees=True),
    named.PARALYZED: _HELPLESS,
    named.PINNED: Hampering(attacks=False, speed=0, runs=False, ac=-4, dodges=False),
    named.SICKENED: Hampering(damage=-2),
    named.STAGGERED: Hampering(one_action=True),
    shared.UNCONSCIOUS: _HELPLESS,
}
_AT_SCORE_0 = {"str": named.HELPLESS, "dex": named.PARALYZED}


@cached(per_character=4)
def _hampering(written: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(filter(HAMPERINGS.__contains__, (named.CONDITIONS.find(name) or name for name in written)))


def _names(character: Character) -> Iterator[str]:
    yield from _hampering(character.condition_names)
    if 0 in character.scores.values():
        lost = (ability for ability in character.scores if not score(character, ability))
        yield from (_AT_SCORE_0.get(ability, shared.UNCONSCIOUS) for ability in lost)
    if 0 < sheet_of(character).nonlethal == character.hp:
        yield named.STAGGERED


def of(character: Character) -> dict[str, Hampering]:
    """By condition, also those that follow from the sheet's figures."""
    if not (character.conditions or sheet_of(character).nonlethal or 0 in character.scores.values()):
        return {}
    found = {name: HAMPERINGS[name] for name in _names(character) if name in HAMPERINGS}
    if named.EXHAUSTED in found:
        found.pop(named.FATIGUED, None)
    return found


def is_helpless(character: Character) -> bool:
    return not character.is_standing or any(each.is_helpless for each in of(character).values())

"""Where a built-in move adds code to its data. built_in.py lists the modules that do."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, ParamSpec, TypeVar

from mcp_server.kit import Aside, Bonus, Character, Dice, Input, Offer, Phrase, Table

if TYPE_CHECKING:
    from mcp_server.rules.dungeon_world.combat.blow import Blow
    from mcp_server.rules.dungeon_world.magic.spellcasting import Cast
    from mcp_server.rules.dungeon_world.moves.attempt import Attempt

P = ParamSpec("P")
R = TypeVar("R")


@dataclass(frozen=True)
class Handlers:
    """What one move or spell does beyond its data. A pack's move of the same id keeps them."""

    rule: Callable[[Attempt], None] | None = None
    """Runs in place of the data's tiers. A pack cannot replace such a move."""
    route: Callable[[Attempt], Aside | None] | None = None
    """Lets the call join the open action."""
    objection: Callable[[Attempt], Phrase | None] | None = None
    """Why the move does not trigger."""
    after_tier: Callable[[Attempt, str], None] | None = None
    offers: Callable[[Attempt], Iterable[Offer]] | None = None
    """The ways to begin it now. Without this, a move with a `rule` is not offered."""
    reactions: Callable[[Attempt], Iterable[Offer]] | None = None
    """The ways in which it can join the open action."""

    hold_gained: Callable[[Attempt], None] | None = None
    hold_gone: Callable[[Table, Character], None] | None = None
    spend: Callable[[Attempt, list[str]], None] | None = None
    """Pays for the options that hold buys, and applies them."""
    route_spending: Callable[[Attempt], Aside | None] | None = None
    spending_inputs: Callable[[Attempt, str], list[Input]] | None = None
    answers_blow: Callable[[Attempt, Blow], Iterable[Offer]] | None = None
    """What its hold can do about a blow on the holder's side."""

    cast_choices: Callable[[Attempt], Mapping[str, Sequence[str]]] | None = None
    """What else `choices` may name when it is cast."""
    before_cast: Callable[[Attempt], None] | None = None
    after_cast: Callable[[Attempt, Cast], None] | None = None

    granted: Callable[[Attempt], bool] | None = None
    """Whether the actor may make it though the sheet does not list it."""
    is_fixed: bool = False
    """A pack cannot replace it, though it has no `rule`."""
    yields: bool = False
    """Newer than some packs: one that has a move of this id replaces it, code and all."""
    of_the_party: bool = False
    """Its rule runs once, for all of `attempt.party`."""
    party_helps: bool = False
    for_the_fallen: bool = False
    for_npcs: bool = False
    on_the_dead: bool = False
    while_staggered: bool = False
    leaves_post: bool = False
    gm_only: bool = False
    gm_sets_amount: bool = False

    def register(self, *move_ids: str) -> None:
        assert REGISTERED.keys().isdisjoint(move_ids), "a move has its code in one place"
        REGISTERED.update(dict.fromkeys(move_ids, self))


REGISTERED: dict[str, Handlers] = {}
NONE = Handlers()


def of(move_id: str) -> Handlers:
    return REGISTERED.get(move_id, NONE)


def fixed_ids() -> set[str]:
    return {key for key, each in REGISTERED.items() if (each.rule or each.is_fixed) and not each.yields}


class Moment(Generic[P, R]):
    """A point in the general rules at which a move acts without being made."""

    def __init__(self) -> None:
        self._listeners: list[Callable[P, R]] = []

    def listen(self, listener: Callable[P, R]) -> Callable[P, R]:
        self._listeners.append(listener)
        return listener

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> list[R]:
        return [listener(*args, **kwargs) for listener in self._listeners]


move_begins: Moment[[Attempt, Character], None] = Moment()
move_rolled: Moment[[Attempt], None] = Moment()
"""Before its tier counts. A listener may replace `attempt.rolled`."""
death_nears: Moment[[Attempt], None] = Moment()
"""Before Last Breath is rolled. Whoever is no longer dying afterwards does not roll it."""
circumstance: Moment[[Character], str | None] = Moment()
"""A situation that the sheet shows."""
added_damage: Moment[[Table, Character, Character | None], Dice | int] = Moment()
followers_add: Moment[[Attempt], list[Bonus]] = Moment()
"""To a move's roll, in a campaign that has followers."""
damage_dealt: Moment[[Attempt], None] = Moment()
blow_foiled: Moment[[Table, Blow], bool] = Moment()
softened: Moment[[Table, Character, int], int] = Moment()
"""What comes off a loss of hit points, after armor."""
wounded: Moment[[Table, Character], None] = Moment()
added_to_spell: Moment[[Character], int] = Moment()
debilitated: Moment[[Table, Character], None] = Moment()
"""The GM has added a debility."""
rested: Moment[[Character], None] = Moment()
ended: Moment[[Table, Character, str], bool] = Moment()
"""The GM ends something by name. True if it was the listener's."""

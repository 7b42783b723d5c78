"""The one path by which standing modifiers, conditions and boosts reach a roll."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass

from mcp_server.kernel.character import Character, Modifier
from mcp_server.kernel.check import Bonus, Check
from mcp_server.kernel.names import fold
from mcp_server.words import Term

RESCUE_DICE = "rescue"
"""The source of a forward that rescue dice have bought."""


@dataclass
class Boost:
    """Help for one roll of the open action, posted by an aside such as a rescue die or an ally's aid."""

    actor_id: str
    bonus: Bonus
    key: str | None = None
    """The roll that it is for. Without one it takes the actor's first fitting roll that is not `past`."""
    roll: str | None = None
    past: Collection[str] = ()
    used: bool = False

    def fits(self, check: Check, key: str) -> bool:
        if self.key is not None:
            return key == self.key
        mine = check.actor is not None and check.actor.id == self.actor_id
        return mine and check.boostable and not self.used and key not in self.past and _fits(self.roll, check)


def _fits(tag: str | None, check: Check) -> bool:
    return check.general if tag is None else tag == check.name or tag in check.tags


def applies(modifier: Modifier, check: Check) -> bool:
    if modifier.target is not None and (check.target is None or check.target.id != modifier.target):
        return False
    if modifier.situation is not None and fold(modifier.situation) not in map(fold, check.situation):
        return False
    if modifier.weapon is not None and fold(modifier.weapon) != fold(check.weapon):
        return False
    return _fits(modifier.move, check)


def _value(modifier: Modifier, check: Check) -> int:
    return -modifier.value if check.is_loss and modifier.source == RESCUE_DICE else modifier.value


def standing_bonuses(actor: Character, check: Check, name_of: Callable[[str, str], Term]) -> list[Bonus]:
    if not (actor.conditions or actor.modifiers):
        return []
    reaching = (c for c in actor.conditions if c.value and any(_fits(tag, check) for tag in c.on))
    conditions = {condition.effect or condition.name: condition for condition in reaching}.values()
    return [
        *(Bonus(condition.value, name_of("condition", condition.name)) for condition in conditions),
        *(
            Bonus(_value(m, check), name_of("bonus", m.source or m.kind))
            for m in actor.modifiers
            if applies(m, check)
        ),
    ]


def spend_forwards(actor: Character, check: Check) -> None:
    actor.modifiers = [m for m in actor.modifiers if m.kind != "forward" or not applies(m, check)]


def take_boosts(boosts: Iterable[Boost], check: Check, key: str) -> list[Bonus]:
    fitting = [boost for boost in boosts if boost.fits(check, key)]
    for boost in fitting:
        boost.used = True
    bonuses = [boost.bonus for boost in fitting]
    return [Bonus(-each.value, each.source) for each in bonuses] if check.is_loss else bonuses

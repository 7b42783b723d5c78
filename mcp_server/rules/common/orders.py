"""Whom the NPCs should go for: `advance`'s `target`."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from mcp_server.kernel import Character, Table
from mcp_server.words import msg

_POINTS_AT = re.compile(":|->|→")


@dataclass(frozen=True)
class Orders:
    for_anyone: list[Character] = field(default_factory=list)
    by_attacker: dict[str, list[Character]] = field(default_factory=dict)
    """By id."""

    def targets_of(self, npc: Character) -> list[Character]:
        return self.by_attacker.get(npc.id) or self.for_anyone

    def tell_if_dropped(self, table: Table, npc: Character, chosen: list[Character]) -> None:
        """An order for anyone turns no NPC on its own side, or on someone who is out of the fight."""
        meant = [other for other in self.for_anyone if other.is_standing and other is not npc]
        if meant and npc.id not in self.by_attacker and not any(each in meant for each in chosen):
            advice = msg("order-needs-a-name", name=npc, target=meant[0])
            if all(event.what != advice for event in table.report.effects.events):
                table.advise(advice)


def read_orders(
    table: Table, written: str | None, on_target: Callable[[Character], object] | None = None
) -> Orders:
    """ "Ada, Bo" is for anyone, and "Orc: Ada, Bo, Rats: Cy" for those named.

    `on_target` is called as each is read, for rules that draw a target into the scene.
    """
    orders = Orders()
    lists = [orders.for_anyone]
    for part in _parts(written):
        *who, whom = (name.strip() for name in _POINTS_AT.split(part, maxsplit=1))
        if who == [""]:
            lists = [orders.for_anyone]
        elif who:
            lists = [orders.by_attacker.setdefault(npc.id, []) for npc in table.several(who[0])]
        for target in table.several(whom):
            if on_target:
                on_target(target)
            for targets in lists:
                targets.append(target)
    return orders


def carries_over(written: str | None) -> bool:
    """Whether reading each part alone would differ, as it would make Bo in "Orc: Ada, Bo" anyone's."""
    marks = [len(_POINTS_AT.findall(part)) for part in _parts(written)]
    return any(count > 1 or (count == 0 and any(marks[:at])) for at, count in enumerate(marks))


def _parts(written: str | None) -> list[str]:
    return [part for part in re.split("[,;]", written or "") if part.strip()]

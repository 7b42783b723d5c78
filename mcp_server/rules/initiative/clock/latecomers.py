"""Where a latecomer stands in a fight with positions. The guess gives way to whatever a call says."""

from collections.abc import Sequence

from mcp_server.kit import Character, Table, msg
from mcp_server.rules.common.fights import options
from mcp_server.rules.initiative.clock import ground
from mcp_server.rules.initiative.clock.counters import Figure


def place(table: Table, newcomers: Sequence[Character]) -> None:
    """With their side, or else beside a foe. Unplaced, they would be at close quarters with everyone."""
    if not newcomers or not options.is_on(table, "common_sense"):
        return
    new = {each.id for each in newcomers}
    others = [each for each in table.participants() if each.is_standing and each.id not in new]
    marks = [(each.side, at) for each in others if (at := each.block(Figure).position) is not None]
    if not marks or len(marks) < len(others):
        return
    by_side, beyond = dict(marks), max(at for _, at in marks) + ground.BESIDE
    for newcomer in newcomers:
        figure = newcomer.block(Figure)
        figure.position, figure.is_place_guessed = by_side.get(newcomer.side, beyond), True
    table.advise(msg("ini-place-is-guessed", names=list(newcomers)))


def guessed(one: Character, other: Character) -> Character | None:
    return next((each for each in (one, other) if each.block(Figure).is_place_guessed), None)


def _are_placed(*figures: Character) -> bool:
    return all(each.block(Figure).position is not None for each in figures)


def unplace(table: Table, actor: Character, target: Character) -> None:
    """For one action, which then goes by its own `distance`."""
    if (latecomer := guessed(actor, target)) and _are_placed(actor, target):
        latecomer.block(Figure).position = None
        ground.remember(table, actor, target, 0)


def place_anew(table: Table, actor: Character, target: Character) -> None:
    """After that action, as far from the other as it has left them, and towards its own side."""
    for latecomer, other in ((actor, target), (target, actor)):
        figure, there = latecomer.block(Figure), other.block(Figure).position
        if figure.is_place_guessed and figure.position is None and there is not None:
            friends = (
                each.block(Figure).position for each in table.participants() if each.side == latecomer.side
            )
            home = next((at for at in friends if at is not None), there)
            metres = round(ground.gap(table, actor, target) or ground.BESIDE)
            figure.position = there + (metres if home >= there else -metres)
            ground.remember(table, actor, target, 0)


def put_at(table: Table, actor: Character, target: Character, metres: float) -> None:
    if guessed(actor, target) and _are_placed(actor, target):
        unplace(table, actor, target)
        ground.remember(table, actor, target, metres)
        place_anew(table, actor, target)

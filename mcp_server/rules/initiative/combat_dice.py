"""The combat dice that a player may pick for an action or a defence, as inputs."""

from mcp_server.kit import Input, Option, Phrase, Table, msg
from mcp_server.rules.initiative import names
from mcp_server.rules.initiative.checks import Allowance
from mcp_server.rules.initiative.rulings import rulings

_EFFECTS = {
    "blue": msg("ini-blue-phrase"),
    "black": msg("ini-black-phrase"),
    "yellow": msg("ini-yellow-phrase"),
    "white": msg("ini-white-phrase"),
    "orange": msg("ini-orange-phrase"),
    "advantage": msg("ini-advantage-phrase"),
}


def inputs(table: Table, allowance: Allowance, white: int = 0) -> list[Input]:
    """`white` are the dice held from a feint. Their haste is free, so it comes before any chosen haste."""
    most, haste = rulings(table).most_combat_dice, allowance.most_yellow
    chosen = dict.fromkeys(allowance.colours, most) | {"yellow": max(0, haste - white)}
    if white:
        # A feint may not ease another, and inputs cannot depend on each other.
        chosen |= {"white": 0, "orange": 0}
    turned = [colour for colour in (*allowance.colours, "advantage") if colour not in ("white", "orange")]
    feint = dict.fromkeys(turned, white) | {"yellow": haste}
    both = [
        _counts("combat_dice", msg("ini-combat-dice-phrase"), chosen, most),
        _counts("use_feint", msg("ini-use-feint-phrase"), feint, white),
    ]
    return [each for each in both if each.options]


def _counts(argument: str, label: Phrase, limits: dict[str, int], most: int) -> Input:
    options = [
        Option(id=colour, name=names.colour(colour), text=_EFFECTS[colour], most=min(limit, most))
        for colour, limit in limits.items()
        if limit and most
    ]
    return Input(argument=argument, label=label, kind="counts", options=options, most=most)

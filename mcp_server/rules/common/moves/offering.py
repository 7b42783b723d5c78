"""The parts that offers are made of: a call that begins a move or spends hold, and its inputs."""

from collections.abc import Iterable

from mcp_server.kernel import Character, Input, Offer, Option, Table
from mcp_server.kernel.offers import OfferKind
from mcp_server.rules.common.moves.making import AnyMaking
from mcp_server.words import Phrase, Term, msg

MOST_FOES = 12


def to_choose(
    actor: Character, move_id: str, kind: OfferKind, label: Phrase, *inputs: Input, **more: object
) -> Offer:
    arguments = {"actor": actor.name, "move": move_id, **more}
    return Offer(
        actor_id=actor.id, kind=kind, label=label, tool="choose", arguments=arguments, inputs=list(inputs)
    )


def to_begin(making: AnyMaking, *inputs: Input, **more: object) -> Offer:
    offer = to_choose(making.actor, making.move_id, "act", making.term, *inputs, **more)
    offer.tool, offer.text = "trigger_move", making.worded(making.move.trigger or making.move.text)
    return offer


def can_be_filled(offer: Offer) -> bool:
    return all(each.options or not each.least or each.kind == "number" for each in offer.inputs)


def foes(table: Table, actor: Character) -> list[Character]:
    """Those in the scene, or else the latest to be added."""
    keys = table.scene.participants or list(table.roster.names)
    npcs = map(table.by_id, [key for key in keys if key not in table.roster.players][-MOST_FOES:])
    return [each for each in npcs if each.side != actor.side and each.is_standing]


def companions(table: Table, actor: Character) -> list[Character]:
    return [each for each in table.players() if each.id != actor.id and each.status != "dead"]


def target(among: Iterable[Character], *, required: bool = True, most: int = 1) -> Input:
    return Input(
        argument="target",
        label=msg("moves-target-phrase"),
        kind="one" if most == 1 else "several",
        options=[Option(id=each.name) for each in among],
        least=int(required),
        most=most,
    )


def stat(among: Iterable[Term]) -> Input:
    options = [Option(id=each.id, name=each) for each in among]
    return Input(argument="stat", label=msg("moves-stat-phrase"), options=options, least=1)

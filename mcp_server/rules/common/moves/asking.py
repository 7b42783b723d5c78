"""Options that are picked in talk, such as a move's questions. A player may also put them on the record."""

from collections.abc import Mapping, Sequence

from mcp_server.kernel import Aside, Input, Option, Refusal, Vocabulary
from mcp_server.kernel.open_action import Mark
from mcp_server.rules.common.moves import offering
from mcp_server.rules.common.moves.making import AnyMaking, Entry
from mcp_server.rules.common.moves.texts import term_for
from mcp_server.words import Joined, msg, public


class Asked(Mark):
    asker: str
    of_move: str
    asked: list[str]


def offer(making: AnyMaking, options: Mapping[str, Entry], count: int, chosen: Sequence[str] = ()) -> None:
    """Those `chosen` before the roll are asked at once, unless they are too many."""
    table, actor = making.table, making.actor
    if 0 < len(chosen) <= count:
        _tell(making, chosen)
        options = {key: each for key, each in options.items() if key not in chosen}
        count -= len(chosen)
        if not (count and options):
            return
    listed = Joined([making.worded(option.text) for option in options.values()], " ")
    table.say(msg("moves-may-pick", name=actor, count=public(count), options=listed))
    table.advise(msg("moves-pick-in-talk", count=public(count)))
    taken = [key for each in table.posted(Asked) if each.asker == actor.id for key in each.asked]
    left = [
        Option(id=key, name=making.worded(each.text)) for key, each in options.items() if key not in taken
    ]
    if (most := min(len(left), count - len(taken))) > 0:
        picks = Input(argument="choices", label="", kind="several", options=left, least=1, most=most)
        table.offer(offering.to_choose(actor, making.move_id, "answer", making.term, picks))


def route(making: AnyMaking) -> Aside | None:
    """None unless the open action has left this character something to ask by this move."""
    wanted = ("answer", making.actor.id, making.move_id)
    for each in making.table.open_action.offers:
        if (each.kind, each.actor_id, each.arguments.get("move")) == wanted and making.command.choices:
            (picks,) = each.inputs
            left = {option.id: making.move.options[option.id] for option in picks.options}
            keys = list(dict.fromkeys(map(_names(left).resolve, making.command.choices)))
            if len(keys) > picks.most:
                raise Refusal(msg("moves-asks-too-much", name=making.actor, count=public(picks.most)))
            return Aside(Asked(asker=making.actor.id, of_move=making.move_id, asked=keys))
    return None


def _names(options: Mapping[str, Entry]) -> Vocabulary:
    names = {key: each.name for key, each in options.items()}
    return Vocabulary("option", names, terms=lambda key: term_for(key, names[key]))


def post(making: AnyMaking, asked: Asked) -> None:
    making.table.name_deed(making.term, actor=making.actor)
    _tell(making, asked.asked)
    making.table.post(asked)


def _tell(making: AnyMaking, keys: Sequence[str]) -> None:
    questions = Joined([making.worded(making.move.options[key].text) for key in keys], " ")
    making.table.say(msg("moves-asks", name=making.actor, questions=questions))

"""Hold: what a call buys with it, and the offers to spend it."""

from mcp_server.kernel import Input, Offer, Refusal, Table, Vocabulary
from mcp_server.kernel.offers import OfferKind
from mcp_server.rules.common.moves.arguments import SpendHold
from mcp_server.rules.common.moves.making import AnyMaking
from mcp_server.rules.common.moves.offering import can_be_filled, to_choose
from mcp_server.rules.common.moves.texts import or_none, term_for
from mcp_server.words import Handle, Joined, Message, msg, public


def bought(making: AnyMaking) -> list[str]:
    """The options that the call names, one for each hold."""
    actor, spend, given, held = making.actor, making.move.spend, making.command.choices, making.held
    if making.move_id not in held:
        listed = [Joined([Handle(making.move_term(key)), str(count)], " ") for key, count in held.items()]
        raise Refusal(
            msg("moves-no-hold", name=actor, move=Handle(making.term), held=actor.own(or_none(listed)))
        )
    if len(spend) > 1 and not given:
        raise Refusal(how_to_spend(making))
    names = {key: making.option_names(option) for key, option in spend.items()}
    known = Vocabulary("option", names, terms=lambda key: term_for(key, spend[key].name))
    choices = [known.resolve(choice) for choice in given] if spend else list(given)
    choices = choices or list(spend) or [making.move_id]
    if len(choices) > held[making.move_id]:
        raise Refusal(msg("moves-too-little-hold", name=actor, count=public(held[making.move_id])))
    return choices


def answers_the_question(table: Table, command: SpendHold) -> bool:
    """Callers often repeat the move's name when they only mean to answer its question."""
    question = table.open_action.question
    if question is None or (command.actor and question.actor_id != table.character(command.actor).id):
        return False
    known = Vocabulary("option", {option.id: option.aliases for option in question.options})
    return any(command.faces) or (bool(command.choices) and all(map(known.find, command.choices)))


def for_option(making: AnyMaking, key: str, kind: OfferKind, *inputs: Input, **more: object) -> Offer:
    """One of the things that the move's hold buys."""
    option = making.move.spend[key]
    offer = to_choose(
        making.actor, making.move_id, kind, term_for(key, option.name), *inputs, choices=[key], **more
    )
    offer.text, offer.cost = making.worded(option.text), one_hold(making)
    return offer


def one_hold(making: AnyMaking) -> Message:
    return msg("moves-one-hold-phrase", move=making.term)


def for_hold(making: AnyMaking) -> list[Offer]:
    """Each way to spend one of the move's hold."""
    if not making.move.spend:
        offer = to_choose(making.actor, making.move_id, "hold", making.term)
        offer.cost = one_hold(making)
        return [offer]
    offers = (for_option(making, key, "hold", *making.spending_inputs(key)) for key in making.move.spend)
    return list(filter(can_be_filled, offers))


def how_to_spend(making: AnyMaking) -> Message:
    options = [Handle(term_for(key, option.name)) for key, option in making.move.spend.items()]
    listed = Joined(options, " | ") if options else msg("moves-your-choice-phrase")
    return msg("moves-how-to-spend", move=Handle(making.term), options=listed)


def offer_hold(making: AnyMaking, *, only_reacts: bool = False) -> None:
    """Hold that has just been gained."""
    if making.move_id not in making.held:
        return
    prompt = how_to_spend(making)
    offers = for_hold(making) if making.actor.is_standing and not only_reacts else []
    for offer in offers:
        offer.prompt = prompt
        making.table.offer(offer)
    if not offers:
        making.table.advise(prompt)

"""Answering a blow with a move. Each kind of `reaction` is registered in the file of its class."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from mcp_server.kit import (
    Aside,
    Character,
    Handle,
    Input,
    Joined,
    Mark,
    Message,
    Modifier,
    Offer,
    Option,
    Phrase,
    Refusal,
    Table,
    Term,
    Vocabulary,
    msg,
    term,
)
from mcp_server.rules.common.moves import offering
from mcp_server.rules.dungeon_world.combat.blow import Blow, Guard, Hit, guard_name, latest_first
from mcp_server.rules.dungeon_world.content import format, library, terms
from mcp_server.rules.dungeon_world.content.texts import worded
from mcp_server.rules.dungeon_world.moves import durations, handlers
from mcp_server.rules.dungeon_world.moves.attempt import Attempt
from mcp_server.rules.dungeon_world.sheet import moves_of, sheet_of

Prices = Mapping[str, tuple[str, ...]]
"""What a reaction could be paid with, by id, with its names."""


class Answering(Mark):
    """Who answers which blow, and with what."""

    actor: str
    move: str
    guards: list[str]
    victim: str
    source: str | None
    dice: str | None


class Reacting(Answering):
    price: str | None


@dataclass(frozen=True)
class Answer:
    """A reaction as the blow meets it."""

    actor: Character
    move_id: str
    price: str
    dice: str | None
    """Those of the blow that was answered."""
    rolled: int


@dataclass(frozen=True)
class Reaction:
    by: Literal["victim", "protector", "attacker", "anyone"]
    apply: Callable[[Table, Blow, Answer], None]
    cost: Phrase
    cancels: bool = False
    is_ready: Callable[[Character, str], bool] = lambda actor, move_id: True
    is_at_hand: Callable[[Table, Character], bool] = lambda table, actor: True
    """For what it needs beyond the actor's own sheet."""
    prices: Callable[[Table, Character], Prices] | None = None
    dice: str | None = None
    """Its own, thrown once whatever becomes of the blow."""
    rerolls: bool = False
    """It throws the blow's dice, for every blow that they dealt."""

    def register(self, kind: format.Reaction) -> None:
        KINDS[kind] = self

    def can_be_paid(self, table: Table, actor: Character, move_id: str) -> bool:
        is_ready = self.is_ready(actor, move_id) and self.is_at_hand(table, actor)
        return is_ready and (self.prices is None or bool(self.prices(table, actor)))


KINDS: dict[str, Reaction] = {}


def route(attempt: Attempt) -> Aside:
    table, actor, kind = attempt.table, attempt.actor, attempt.move.reaction or ""
    reaction = KINDS[kind]
    blows = [blow for blow in latest_first(table) if _fits(attempt, reaction, blow)]
    if not blows:
        raise Refusal(msg("dw-no-open-blow", move=attempt.term))
    if not reaction.can_be_paid(table, actor, attempt.move_id):
        raise Refusal(msg("dw-cannot-pay", name=actor, move=attempt.term))
    blow = min(blows, key=lambda blow: blow.source != actor.id)
    price = _price(attempt, reaction.prices(table, actor)) if reaction.prices else None
    if guard_name(actor.id, kind) in blow.answered_by:
        raise Refusal(msg("dw-used-on-this-blow", option=attempt.term))
    return Aside(
        Reacting(
            actor=actor.id,
            move=attempt.move_id,
            guards=[kind],
            victim=blow.blow,
            source=blow.source,
            dice=blow.dice,
            price=price,
        )
    )


def _fits(attempt: Attempt, reaction: Reaction, blow: Hit) -> bool:
    actor, named = attempt.actor, {each.id for each in attempt.targets}
    match reaction.by:
        case "victim":
            return blow.hit == actor.id
        case "protector":
            return blow.hit in named if named else attempt.table.by_id(blow.hit).side == actor.side
        case "attacker":
            return blow.source == actor.id
        case "anyone":
            return bool(blow.dice) and (not named or blow.source in named)


def _price(attempt: Attempt, prices: Prices) -> str:
    # Only the first is read, so that the result reports the others.
    given = attempt.command.choices or list(filter(None, [attempt.command.spell or attempt.command.weapon]))
    if not given and len(prices) > 1:
        options = [Handle(Term(key, names=names[:2])) for key, names in prices.items()]
        raise Refusal(msg("dw-give-choices", options=Joined(options, " | ")))
    return Vocabulary("option", prices).resolve(given[0]) if given else next(iter(prices))


def post(table: Table, reacting: Reacting) -> None:
    kind, actor, move = reacting.guards[0], table.by_id(reacting.actor), terms.move(table, reacting.move)
    reaction = KINDS[kind]
    table.name_deed(move, actor=actor)
    dice, label = (reacting.dice, term("dw_bonus", "reroll")) if reaction.rerolls else (reaction.dice, move)
    rolled = table.roll(actor, "damage", dice, label=label, boostable=False) if dice else 0

    def change(table: Table, blow: Blow) -> None:
        actor = table.by_id(reacting.actor)
        reaction.apply(table, blow, Answer(actor, reacting.move, reacting.price or "", reacting.dice, rolled))
        if reaction.cancels:
            blow.negated = True
            table.say(msg("dw-blow-cancelled", move=move, name=blow.target))
        done = library.move(table, reacting.move, sheet_of(actor).class_id).done
        if done and done.forward:
            open_up(actor, reacting.source, reacting.move)

    table.post(Guard(None if reaction.rerolls else reacting.victim, reacting.source, actor.id, kind, change))


def open_up(ally: Character, foe_id: str | None, source: str) -> None:
    ally.modifiers.append(Modifier(kind="forward", value=1, source=source, target=foe_id))


def offer(table: Table, blow: Blow, *, hurts: bool) -> None:
    """Tell who could answer the blow. Whoever has reacted in this action may have spent what it takes."""
    reacted = {guard.actor_id for guard in table.posted(Guard)}
    offers = [each for each in _offers(table, blow, hurts) if each.actor_id not in reacted]
    if not offers:
        return
    by_move = groupby(offers, lambda each: (each.arguments["actor"], each.arguments["move"]))
    listed = [_summary(table, name, move_id, list(own)) for (name, move_id), own in by_move]
    for each in offers:
        each.prompt = msg("dw-may-react", offers=Joined(listed, "; "))
        table.offer(each)


def _summary(table: Table, name: str, move_id: str, offers: list[Offer]) -> Phrase:
    move = Joined([name, Handle(terms.move(table, move_id))], " ")
    options = [
        _with_needs(o, o.label) for o in offers if "choices" in o.arguments and isinstance(o.label, Term)
    ]
    return msg("dw-with-options-phrase", move=move, options=options) if options else move


def _with_needs(offer: Offer, label: Term) -> Handle | Message:
    if any(each.argument == "target" and each.least and len(each.options) > 1 for each in offer.inputs):
        return msg("dw-with-ally-phrase", option=Handle(label))
    return Handle(label)


def _offers(table: Table, blow: Blow, hurts: bool) -> Iterator[Offer]:
    target, source = blow.target, blow.source
    for holder in durations.holders(table) if hurts else ():
        if holder.side == target.side and (holder.is_standing or holder is target):
            for move_id in sheet_of(holder).hold:
                if answers := handlers.of(move_id).answers_blow:
                    yield from answers(Attempt.unasked(table, holder, move_id), blow)
            yield from _own_offers(table, holder, blow, {"protector"}, target=target.name)
    if hurts:
        yield from _own_offers(table, target, blow, {"victim"})
    if source and source is not target and source.is_standing:
        yield from _own_offers(table, source, blow, {"attacker", "anyone"})


def _was_low(blow: Blow) -> bool:
    return blow.dice is not None and bool(blow.dice.sides) and blow.amount < blow.dice.mean


def _own_offers(table: Table, actor: Character, blow: Blow, roles: set[str], **more: str) -> Iterator[Offer]:
    for move_id, move in moves_of(table, actor).items():
        reaction = KINDS.get(move.reaction or "")
        if not reaction or reaction.by not in roles or (reaction.by == "anyone" and not _was_low(blow)):
            continue
        if reaction.can_be_paid(table, actor, move_id):
            inputs = [_price_input(reaction.prices(table, actor), reaction.cost)] if reaction.prices else []
            found = offering.to_choose(actor, move_id, "react", terms.of(move_id, move), *inputs, **more)
            found.text, found.cost = worded(move.text), reaction.cost
            yield found


def _price_input(prices: Prices, label: Phrase) -> Input:
    options = [Option(id=key, name=Term(key, names=names[:2])) for key, names in prices.items()]
    return Input(argument="choices", label=label, kind="several", options=options, least=1)

"""What characters may do now, gathered from the question, the open action and the rule sets."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from mcp_server.kernel import Character, Table
from mcp_server.kernel.offers import Input, Offer
from mcp_server.kernel.open_action import Question
from mcp_server.referee.rulebook import Rulebook
from mcp_server.referee.seats import Seat, rights
from mcp_server.rules.common import rescue


class Offered(NamedTuple):
    offer: Offer
    is_urgent: bool
    """It lapses with the next action, or bears on the open question."""


def answering(question: Question) -> Offer:
    """The call that answers a question with options."""
    choices = Input(
        argument="choices",
        label="",
        kind="several",
        options=question.options,
        least=question.fewest,
        most=question.most,
    )
    return Offer(
        actor_id=question.actor_id or "",
        kind="answer",
        label="",
        tool="choose",
        arguments={"question": question.id},
        inputs=[choices],
    )


def offered(
    rulebook: Rulebook, table: Table, seat: Seat, character_ids: Collection[str], *, only_urgent: bool = False
) -> list[Offered]:
    """For these characters, as far as the seat may make the call. The urgent ones come first."""
    action = table.open_action
    # Until rescue dice in the hand have fallen, no other call is taken.
    if action.has_rescue_dice_in_hand:
        return []
    characters = map(table.by_id, character_ids)
    found = (
        each
        for character in characters
        for each in _open_to(table, character, only_urgent)
        if (each.is_urgent or not only_urgent) and _may_take(rulebook, seat, each.offer)
    )
    return sorted(found, key=lambda each: not each.is_urgent)


def _open_to(table: Table, character: Character, only_urgent: bool) -> Iterator[Offered]:
    question = table.open_action.question
    opened = [offer for offer in table.open_action.offers if offer.actor_id == character.id]
    yield from (Offered(offer, offer.kind != "hold") for offer in opened)
    for offer in _standing(table, character, only_urgent):
        if not (question and offer.kind == "act") and not any(_is_same(offer, each) for each in opened):
            yield Offered(offer, _is_urgent(offer, character, question))


def _standing(table: Table, character: Character, only_urgent: bool) -> Iterator[Offer]:
    """A character acts by the scene's rules or its own, though the campaign may use others too."""
    yield from rescue.standing_offers(table, character)
    for rules in table.rules_in_use(first=table.scene.rules or character.rules):
        yield from rules.reactions(table, character)
        if not only_urgent:
            acts_by_them = rules.id in (table.scene.rules, character.rules)
            yield from (each for each in rules.offers(table, character) if acts_by_them or each.kind != "act")


def _is_urgent(offer: Offer, character: Character, question: Question | None) -> bool:
    if offer.kind == "heal":
        return question is not None and question.actor_id == character.id and not character.is_standing
    # A boost has a chance when there is a failure to turn.
    return offer.kind == "react" or (offer.kind == "boost" and bool(offer.percent))


def _may_take(rulebook: Rulebook, seat: Seat, offer: Offer) -> bool:
    needs_the_gm = any(offer.arguments.get(name) for name in rights.GM_ARGUMENTS)
    return seat.is_gm or (rights.may_write(rulebook, seat, offer.tool) and not needs_the_gm)


def _is_same(one: Offer, other: Offer) -> bool:
    return (one.tool, one.arguments) == (other.tool, other.arguments)

"""What a person may decide now: the open question and the offers, in the form of controls."""

from collections.abc import Sequence

from mcp_server.kernel.offers import Input, Offer, Option
from mcp_server.kernel.open_action import Question
from mcp_server.page.person import Person, capital, verdict
from mcp_server.referee.offers import answering, offered
from mcp_server.rules.common.fights.options import is_on
from mcp_server.rules.common.rescue.offering import TOOL as RESCUE_TOOL
from mcp_server.rules.common.sheets import without_empties
from mcp_server.words import Fields, Message, Reader, glossary, msg, public

MOST_BUTTONS = 8


def decisions(person: Person, *, only_urgent: bool = False) -> Fields:
    table, seat = person.table, person.viewer.seat
    question, characters = table.open_action.question, person.characters
    if seat.is_gm and not (question and question.conceals):
        characters, only_urgent = table.roster.players, True
    offers = [
        _offer(person, offer) | {"urgent": is_urgent}
        for offer, is_urgent in offered(person.rulebook, table, seat, characters, only_urgent=only_urgent)
        if _can_work(person, offer)
    ]
    return without_empties({"question": question and _question(person, question), "offers": offers})


def chances(reader: Reader, result: Fields) -> Fields:
    """The answer to `odds_only`, as bars."""
    bars = [
        verdict(reader, outcome) | {"outcome": outcome, "percent": chance, "exact": odds["exact"][outcome]}
        for odds in result.get("odds", ())
        for outcome, chance in odds.get("percent", {}).items()
    ]
    return {"chances": bars}


def _question(person: Person, whole: Question) -> Fields:
    question = person.viewer.question(whole)
    is_mine = person.viewer.seat.is_gm or question.actor_id in person.characters
    return without_empties(
        person.viewer.pending(whole)
        | {
            "mine": is_mine,
            "dice_colours": question.colours,
            "colour_names": {colour: person.name("colour", colour) for colour in question.colours},
            "answer": is_mine and not question.dice and _offer(person, answering(question)),
        }
    )


def _percents(person: Person, offer: Offer) -> list[float]:
    """A campaign may let rescue dice tell their chances, though an NPC's number follows from them."""
    if offer.tool == RESCUE_TOOL and is_on(person.table, "rescue_odds"):
        return offer.percent
    return person.reader.opened(offer.chances) or []


def _can_work(person: Person, offer: Offer) -> bool:
    percents = _percents(person, offer)
    return offer.tool != RESCUE_TOOL or not percents or any(percents)


def _offer(person: Person, offer: Offer) -> Fields:
    has_odds = _takes_counts(offer.inputs)
    percents = [] if has_odds else _percents(person, offer)
    is_a_gamble = offer.tool == RESCUE_TOOL and offer.percent and not percents
    number = next((each for each in offer.inputs if each.kind == "number"), None)
    inputs = [_input(person, each) for each in offer.inputs]
    if number and (percents or (offer.inputs == [number] and number.most - number.least < MOST_BUTTONS)):
        inputs[offer.inputs.index(number)] |= _as_options(person, number, percents)
        if offer.inputs == [number] and number.options:
            inputs[0].pop("label", None)
    return without_empties(
        {
            "actor": person.table.roster.names.get(offer.actor_id),
            "kind": offer.kind,
            "label": capital(person.words(offer.label)),
            "text": capital(person.words(offer.text)),
            "caveat": is_a_gamble and person.words(msg("page-chances-hidden")),
            "cost": person.words(offer.cost),
            "chance": percents[0] if percents and not number else None,
            "has_odds": has_odds,
            "tool": offer.tool,
            "arguments": offer.arguments,
            "inputs": inputs,
        }
    )


def _takes_counts(inputs: Sequence[Input]) -> bool:
    """No list could hold the chances of all counts, so the page asks for those of each pick."""
    return any(
        each.kind == "counts" or any(_takes_counts(option.inputs) for option in each.options)
        for each in inputs
    )


def _input(person: Person, given: Input) -> Fields:
    count = public(given.most if given.least == given.most else f"{given.least}–{given.most}")
    return given.model_dump(include={"argument", "kind", "least", "most"}) | without_empties(
        {
            "label": capital(person.words(given.label)),
            "options": [_option(person, option) for option in given.options],
            "rule": given.kind == "several" and person.words(msg("page-pick", count=count)),
        }
    )


def _option(person: Person, option: Option) -> Fields:
    name, text = person.words(option.name), person.words(option.text)
    if not name:
        name, text = text or person.name("option", option.id), ""
    return without_empties(
        {
            "value": option.id,
            "name": capital(name),
            "text": text,
            "warning": person.words(_warning(option)),
            "kills": option.kills,
            "most": option.most or None,
            "colour": option.id in glossary("colour") and option.id,
            "inputs": [_input(person, each) for each in option.inputs],
        }
    )


def _warning(option: Option) -> Message | None:
    if option.kills:
        return msg("page-choice-kills")
    return msg("page-choice-needs-terms") if option.needs_terms else None


def _as_options(person: Person, number: Input, percents: Sequence[float]) -> Fields:
    """An option for each value that can work, with its chance."""
    named = {option.id: option for option in number.options}
    values = range(number.least, number.most + 1)
    odds: dict[int, float | None] = dict(zip(values, percents, strict=False)) or dict.fromkeys(values)
    options = [
        _option(person, named.get(str(value)) or Option(id=str(value)))
        | without_empties({"value": value, "chance": chance})
        for value, chance in odds.items()
        if chance != 0 and value != 0
    ]
    return {"kind": "one", "least": int(number.least > 0), "options": options}

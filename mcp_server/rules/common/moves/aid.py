"""Helping or hindering another's roll, before it falls or after."""

from collections.abc import Callable, Collection, Iterator

from mcp_server.kernel import Aside, Bonus, Boost, Character, Modifier, Offer, Refusal, Table
from mcp_server.kernel.open_action import MAIN, Mark, OpenAction, Roll
from mcp_server.rules.common.moves import offering
from mcp_server.rules.common.moves.making import AnyMaking
from mcp_server.words import msg, term

VALUES = {"aid": 1, "interfere": -2}


class OnOpenRoll(Mark):
    key: str


class OnComingRoll(Mark):
    """While a question is open: for a roll of this action that is not among the `past`."""

    past: list[str]


def main_rolls(action: OpenAction, character: Character) -> list[Roll]:
    """The character's moves in the open action, without those of its asides."""
    if not action.steps or action.steps[0].order != MAIN:
        return []
    return [r for r in action.rolls if (r.actor_id, r.name) == (character.id, "move") and r.key[:2] == "0/"]


def whom(making: AnyMaking) -> Character:
    others = making.named_targets()
    if len(others) != 1 or others[0] is making.actor or not others[0].is_pc:
        raise Refusal(msg("moves-aid-whom"))
    making.targets = others
    return others[0]


def route(table: Table, target: Character, settled: str, choices: Collection[str]) -> Aside | None:
    """The target's open roll, unless its outcome is `settled`, as good or bad as it gets; else the next."""
    action = table.open_action
    rolls = [r for r in main_rolls(action, target) if r.outcome != settled or "last" in choices]
    if rolls and "next" not in choices:
        return Aside(OnOpenRoll(key=rolls[0].key))
    if "last" in choices:
        raise Refusal(msg("moves-aid-nothing-open", name=target))
    return Aside(OnComingRoll(past=[roll.key for roll in action.rolls])) if action.question else None


def lend(table: Table, target: Character, kind: str, value: int, *, stacks: bool = False) -> bool:
    """False if the roll has had such help or hindrance already."""
    source, on_open, on_coming = term("bonus", kind), table.decided(OnOpenRoll), table.decided(OnComingRoll)
    key = on_open.key if on_open else None
    posted = (b for b in table.posted(Boost) if b.actor_id == target.id and b.key == key)
    has_had = any(m.source == kind for m in target.modifiers) or any(b.bonus.source == source for b in posted)
    if has_had and not stacks:
        table.say(msg("moves-aid-counts-once"))
        return False
    forward = Modifier(kind="forward", value=value, source=kind)
    if not table.is_aside:
        target.modifiers.append(forward)
        return True
    boost = Boost(target.id, Bonus(value, source), key, "move", on_coming.past if on_coming else ())
    table.post(boost)
    if on_open:
        table.advise(msg("moves-aid-went-to-last"))

    def keep_for_later(later: Table) -> None:
        if boost.key is None and not boost.used:
            later.by_id(target.id).modifiers.append(forward)

    table.afterwards(keep_for_later)
    return True


def on_open_rolls(
    table: Table, helper: Character, best: str, to_aid: Callable[[Character], Offer]
) -> Iterator[Offer]:
    """For each companion whose open roll could be better, and has had no help yet."""
    action = table.open_action
    aided = {step.bound.get("key") for step in action.steps}
    for other in offering.companions(table, helper):
        roll = next((roll for roll in main_rolls(action, other) if roll.outcome != best), None)
        if roll and roll.key not in aided:
            offer = to_aid(other)
            offer.kind, offer.label = "aid", msg("moves-aid-phrase", name=other)
            yield offer

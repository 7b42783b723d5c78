"""What a player could do with rescue dice now. The rules whose armor they buy offer that themselves."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress

from mcp_server.kernel import Character, Input, Offer, Option, Refusal, Table
from mcp_server.kernel.offers import OfferKind
from mcp_server.kernel.open_action import Roll
from mcp_server.rules.common.rescue.planning import MOST_HELD, LateBoost, SpendRescueDice, can_receive, plan
from mcp_server.rules.common.rescue.stock import are_offered, chances, percentages
from mcp_server.words import Fields, Joined, Phrase, Secret, msg, public, term

TOOL = "spend_rescue_dice"


def offers(table: Table, rolls: Sequence[Roll], rules: str | None) -> list[Fields]:
    """A result's `rescue`: the chances for each roll that they could turn. Of like rolls, the last."""
    found = {}
    for roll in rolls:
        if roll.shortfall is None or not roll.boostable or roll.actor_id not in table.roster.players:
            continue
        actor = table.by_id(roll.actor_id)
        percents = chances(table, actor, roll.shortfall, rules or actor.rules)
        if percents and actor.status != "dead":
            figures: Fields = {"needs": roll.shortfall, "percent": percents}
            if roll.hides_its_shortfall:
                figures = {key: Secret(value) for key, value in figures.items()}
            found[actor.id, roll.name] = {"actor": actor.name, "roll": roll.name} | figures
    return list(found.values())


def standing_offers(table: Table, character: Character) -> Iterator[Offer]:
    action = table.open_action
    if not character.rescue_dice or action.has_rescue_dice_in_hand:
        return
    running = action.steps[0].tool if action.steps else None
    owners = (rules.id for rules in table.rules_in_use() if any(tool.name == running for tool in rules.tools))
    if not are_offered(table, next(owners, character.rules)):
        return
    yield from _late_boosts(table, character)
    if character.status == "dead":
        return
    if character.hp < character.max_hp:
        yield from _by_size(character, "heal", msg("rescue-heal-phrase"))
    yield from _by_size(character, "boost", msg("rescue-boost-next-phrase"), {"when": "next"})
    yield _offer(character, "hint", msg("rescue-hint-phrase"), [min(character.rescue_dice)], {})
    if friends := [Option(id=each.name) for each in _friends(table, character)]:
        for gift in _by_size(character, "gift", msg("rescue-gift-phrase")):
            gift.inputs.append(Input(argument="to", label=msg("rescue-to-phrase"), options=friends, least=1))
            yield gift


def _friends(table: Table, giver: Character) -> Iterator[Character]:
    for other in table.players():
        has_room = len(other.rescue_dice) + len(giver.rescue_dice) <= MOST_HELD
        if other is not giver and has_room and can_receive(table, other):
            yield other


def _late_boosts(table: Table, actor: Character) -> Iterator[Offer]:
    """One for each roll that a call can aim at, and that more points would change."""
    own = {roll.key: roll for roll in table.open_action.rolls if roll.actor_id == actor.id and roll.boostable}
    calls: dict[str, Fields] = {}
    for aim in [{}, *({"roll": roll.name} for roll in own.values())] if own else ():
        with suppress(Refusal):
            if isinstance(aimed := plan(table, SpendRescueDice(actor=actor.name, **aim)), LateBoost):
                calls[aimed.key] = aim
    for key, aim in calls.items():
        roll = own[key]
        if roll.shortfall is not None or not roll.outcome:
            label = msg("rescue-boost-phrase", roll=term("roll", roll.name))
            yield from _by_size(actor, "boost", label, aim, roll)


def _by_size(
    actor: Character, use: OfferKind, label: Phrase, more: Fields | None = None, roll: Roll | None = None
) -> Iterator[Offer]:
    """For each size of die, and for all of them together where a roll needs more than one size gives."""
    owned, needed = sorted(actor.rescue_dice), (roll and roll.shortfall) or 0
    hands = [[size] * owned.count(size) for size in dict.fromkeys(owned)]
    for hand in [*hands, *([owned] if needed and len(hands) > 1 else [])]:
        # Leaving out a hand that is too small would tell how much a secret goal needs.
        if sum(hand) >= needed or (roll and roll.hides_its_shortfall and sum(owned) >= needed):
            offer = _offer(actor, use, label, hand, more or {})
            counts, percents = range(1, len(hand) + 1), percentages(hand, needed) if needed else []
            offer.secret_chance = bool(needed and roll and roll.hides_its_shortfall)
            if needed and not offer.secret_chance:
                counts = range(
                    next(count for count in counts if sum(hand[:count]) >= needed), len(percents) + 1
                )
            offer.percent, offer.inputs = percents[counts.start - 1 :], [count_input(hand, counts)]
            yield offer


def count_input(hand: list[int], counts: range) -> Input:
    options = [
        Option(id=str(count), name=msg("rescue-dice-phrase", count=public(count)), text=_dice(hand[:count]))
        for count in counts
    ]
    label = msg("rescue-count-phrase")
    return Input(
        argument="count", label=label, kind="number", options=options, least=counts[0], most=counts[-1]
    )


def _dice(hand: list[int]) -> Joined:
    sizes = Counter(hand).items()
    return Joined(
        [msg("rescue-size-phrase", count=public(n), sides=public(sides)) for sides, n in sizes], " + "
    )


def _offer(actor: Character, use: OfferKind, label: Phrase, hand: list[int], more: Fields) -> Offer:
    arguments: Fields = {"actor": actor.name, "use": use, **more}
    if len(set(hand)) == 1:
        arguments["sizes"] = hand[:1]
        cost = msg("rescue-cost-phrase", count=public(len(hand)), sides=public(hand[0]))
    else:
        cost = msg("rescue-mixed-cost-phrase", dice=_dice(hand))
    return Offer(actor_id=actor.id, kind=use, label=label, tool=TOOL, arguments=arguments, cost=cost)

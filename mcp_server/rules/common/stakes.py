"""What comes with a check in the same call: its cost, its time, and what a failure or a success brings.

They are part of the open action, so a rescue die that turns the roll also takes back the harm.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import ClassVar

from pydantic import Field, ValidationInfo, field_validator

from mcp_server.kernel import Character, Name, Refusal, Table, Text, fold
from mcp_server.kernel.arguments import RollingAction
from mcp_server.kernel.commands import Advance, GearEntry
from mcp_server.kernel.run import Run
from mcp_server.parsing import load_json
from mcp_server.rules.common import consequences, goods, trading
from mcp_server.rules.common.counted_names import split_count
from mcp_server.rules.common.gear import ammunition, money
from mcp_server.rules.common.gear.inventory import Inventory
from mcp_server.rules.common.losing_gear import lose
from mcp_server.rules.common.pacing import pass_time
from mcp_server.rules.common.unknown_words import is_known
from mcp_server.words import msg

FAILURES = ("failure", "miss", "defended")
SUCCESSES = ("success", "hit", "critical")
ATTACK_OUTCOMES = ("hit", "critical", "miss", "defended")

_KINDS_OF_HARM = ("damage", "schaden", "condition", "conditions", "zustand", "zustande")

Costs = list[tuple[str, str]]
"""Who pays, by id, and what."""


class StakedAction(RollingAction):
    on_failure: Text | None = Field(None, description='Damage or condition if it fails: "1d6, prone"')
    on_success: Text | None = Field(None, description='Likewise for the target, or "heal 1d4"')
    gains: list[Name] = Field([], max_length=10, description="Items or coins won by a success")
    spends: list[Name] = Field([], max_length=10, description='Paid or used up for it: "5 coins"')
    minutes: int | None = Field(None, ge=1, le=100_000, description="It takes, outside a fight")

    common: ClassVar[Mapping[str, str]] = {
        "on_failure": "Damage dice or condition, if a failed check brings any",
        "on_success": 'Likewise for its target on a success, or "heal DICE"',
        "gains": "Items or money that a successful check wins",
        "spends": "Items or money that the check uses up",
        "minutes": "That a check takes",
    }

    @property
    def works_without_a_roll(self) -> bool:
        """Whether "done" is a success. With a target it may mean that the actor only came closer."""
        return not vars(self).get("target")

    @field_validator("on_failure", "on_success", mode="before")
    @classmethod
    def _as_text(cls, given: object, info: ValidationInfo) -> object:
        """Reads {"damage": "1d6", "condition": "prone"}, also as JSON text."""
        if isinstance(given, str) and given.startswith("{"):
            with suppress(ValueError):
                given = load_json(given)
        if not isinstance(given, dict):
            return given
        if not all(fold(str(key)) in _KINDS_OF_HARM for key in given):
            raise consequences.not_understood(info.field_name or "")
        lists = (each if isinstance(each, list) else [each] for each in given.values())
        return ", ".join(str(part) for parts in lists for part in parts if part) or None


def check(table: Table, command: StakedAction) -> Costs:
    """Before any die."""
    if command.on_failure:
        words = consequences.read(table, "on_failure", command.on_failure).damage_words
        if idle := [word for word in words if not is_known(table, "damage", word)]:
            table.only_note("on_failure", *idle)
    if command.on_success:
        _check_the_reward(table, command, consequences.read(table, "on_success", command.on_success))
    if command.minutes and table.scene.rules:
        raise Refusal(msg("no-minutes-in-a-fight"))
    costs = _costs(table, command)
    if costs or command.gains:
        trial = Table(table.drafts.copied(), Run(table.rule_sets), command)
        _spend(trial, costs)
        for actor in _actors(trial, command):
            _gain(trial, actor, command)
    return costs


def _check_the_reward(table: Table, command: StakedAction, reward: consequences.Consequences) -> None:
    """ "3 coins" is no damage, and "the diary" no condition of the one who finds it."""
    unknown = [each.name for each in reward.conditions if not is_known(table, "condition", each.name)]
    is_a_find = bool(unknown) and not vars(command).get("target")
    if is_a_find or not all(is_known(table, "damage", word) for word in reward.damage_words):
        raise consequences.not_understood("on_success")
    if unknown and _targets(table, command):
        table.only_note("condition", *unknown)


def _actors(table: Table, command: StakedAction) -> list[Character]:
    return table.several(vars(command)["actor"])


def _targets(table: Table, command: StakedAction) -> list[Character] | None:
    """None if the deed has no target, and nobody for a thing."""
    written = (table.report.deed and table.report.deed.target) or vars(command).get("target")
    try:
        return table.several(written) if written else None
    except Refusal:
        return []


def _costs(table: Table, command: StakedAction) -> Costs:
    actors = _actors(table, command) if command.spends else []
    return [
        (_owner(table, actor, written).id if len(actors) == 1 else actor.id, written)
        for actor in actors
        for written in command.spends
    ]


def _spend(table: Table, costs: Costs) -> None:
    for payer, written in costs:
        try:
            lose(table, Inventory(table.by_id(payer)), written)
        except Refusal:
            count, name = split_count(written)
            gun = ammunition.loaded_with(table, table.by_id(payer), name, count or 1)
            if gun is None:
                raise
            if table.report.outcome not in ATTACK_OUTCOMES:  # An attack has counted its own shots.
                ammunition.waste(table, table.by_id(payer), gun, count or 1)


def _owner(table: Table, actor: Character, written: str) -> Character:
    """One who acts alone may use up what a single friend carries."""
    name = split_count(written)[1]
    if actor.carried().meant(name) or money.sum_in(written) or not actor.is_pc:
        return actor
    having = [each for each in table.players() if each.carried().meant(name)]
    return having[0] if len(having) == 1 else actor


def _gain(table: Table, actor: Character, command: StakedAction) -> None:
    for written in command.gains:
        wanted = goods.Wanted(table, GearEntry(name=written))
        goods.put(table, actor, trading.fetched(table, None, Inventory(actor), wanted))


def settle(table: Table, command: StakedAction, costs: Costs) -> None:
    if table.odds_only or table.report.outcome == "not_triggered":
        return
    if price := _price_of_a_failed_bargain(table, command, costs):
        table.say(msg("nothing-bought"))
    # The rule itself may have used it up, as a shot does its arrow.
    with suppress(Refusal):
        _spend(table, [cost for cost in costs if cost not in price])
    if command.minutes and table.scene.rules:
        table.only_note("minutes")
    elif command.minutes:
        pass_time(table, Advance(minutes=command.minutes))
    # After the time, which would else count as rest from the harm.
    if command.on_failure or command.on_success or command.gains:
        _bring_about(table, command)


def _price_of_a_failed_bargain(table: Table, command: StakedAction, costs: Costs) -> Costs:
    """Money for goods is paid only if they are got. Money for money is a wager."""
    if not command.gains or any(map(money.sum_in, command.gains)):
        return []
    failed, succeeded = _verdicts(table, command, _actors(table, command))
    return [cost for cost in costs if money.sum_in(cost[1])] if failed and not succeeded else []


def _bring_about(table: Table, command: StakedAction) -> None:
    actors, targets = _actors(table, command), _targets(table, command)
    failed, succeeded = _verdicts(table, command, actors)
    if command.on_success and targets:
        table.claim("target")
    if succeeded:
        _gain(table, succeeded[0], command)  # A thing is found once.
    rewarded = (succeeded if targets is None else targets) if succeeded else []
    if table.report.outcome == "done" and any(resisting := _by_their_rolls(table, targets or [])):
        # The targets rolled, so it is their failure and success. Alone, `on_success` is the actor's.
        failed, saved = resisting
        rewarded = saved if command.on_failure else failed
    elif not (failed or succeeded):
        table.only_note("on_success")
        table.only_note("gains")
    elif succeeded and (targets == [] or (targets is None and table.report.outcome in ("hit", "critical"))):
        rewarded = []
        table.only_note("on_success")
    if ("on_failure", command.on_failure) in table.report.noted:
        failed = []  # The rule has said that the failure is not the actor's own.
    if ("on_success", command.on_success) in table.report.noted:
        rewarded = []  # Such as after a hit that the target saved against.
    for argument, characters in (("on_failure", failed), ("on_success", rewarded)):
        if written := getattr(command, argument):
            for character in characters:
                consequences.read(table, argument, written).befall(table, character)


Verdicts = tuple[list[Character], list[Character]]
"""Those who failed, and those who succeeded."""


def _verdicts(table: Table, command: StakedAction, actors: list[Character]) -> Verdicts:
    outcome = table.report.outcome
    if len(actors) == 1 and outcome not in (None, "done"):
        return actors * (outcome in FAILURES), actors * (outcome in SUCCESSES)
    rolled = _by_their_rolls(table, actors)
    return rolled if any(rolled) else ([], actors * command.works_without_a_roll)


def _by_their_rolls(table: Table, characters: list[Character]) -> Verdicts:
    rolls = [roll for roll in table.report.rolls if roll.main and roll.outcome]
    failed = [each for each in characters if any(roll.failed for roll in rolls if roll.actor_id == each.id)]
    rolled = {roll.actor_id for roll in rolls}
    return failed, [each for each in characters if each.id in rolled and each not in failed]

"""What comes with a check in the same call: its cost, its time, and what a failure brings.

They are part of the open action, so a rescue die that turns the roll also takes back the harm.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import ClassVar

from pydantic import Field, field_validator

from mcp_server.dice import Dice, parse
from mcp_server.kernel import Character, Damage, Name, Refusal, Table, Text, fold
from mcp_server.kernel.arguments import Advance, ConditionEntry, RollingAction
from mcp_server.kernel.run import Run
from mcp_server.parsing import load_json
from mcp_server.rules.common.losing_gear import lose
from mcp_server.rules.common.pacing import pass_time
from mcp_server.rules.common.unknown_words import is_known
from mcp_server.rules.common.updating import add_condition
from mcp_server.rules.common.wounds import LARGEST_WITHOUT_RULING
from mcp_server.words import msg, public

FAILURES = ("failure", "miss", "defended")
MOST_EFFECTS = 4

_KINDS_OF_HARM = ("damage", "schaden", "condition", "conditions", "zustand", "zustande")
_SEPARATOR = re.compile(r"[,;](?![^\[]*\])| and | und ")
_DAMAGE = re.compile(r"(?:takes? )?(\d.*?|[dw]\d.*?)(?: (?:damage|hp|Schaden|TP))?", re.IGNORECASE)
_CONDITION = re.compile(r"((?:[^\W\d]{1,24} ?){1,3}?)(?: (?:for |für )?([1-9]\d{0,2}) (?:rounds?|Runden?))?")


class StakedAction(RollingAction):
    on_failure: Text | None = Field(None, description='Damage or condition if it fails: "1d6, prone"')
    spends: list[Name] = Field([], max_length=10, description='Paid or used up for it: "5 coins"')
    minutes: int | None = Field(None, ge=1, le=100_000, description="It takes, outside a fight")

    common: ClassVar[Mapping[str, str]] = {
        "on_failure": "Damage dice or condition, if a failed check brings any",
        "spends": "Items or money that the check uses up",
        "minutes": "That a check takes",
    }

    @field_validator("on_failure", mode="before")
    @classmethod
    def _as_text(cls, given: object) -> object:
        """Reads {"damage": "1d6", "condition": "prone"}, also as JSON text."""
        if isinstance(given, str) and given.startswith("{"):
            with suppress(ValueError):
                given = load_json(given)
        if not isinstance(given, dict):
            return given
        if not all(fold(str(key)) in _KINDS_OF_HARM for key in given):
            raise Refusal(msg("failure-not-understood"))
        lists = (each if isinstance(each, list) else [each] for each in given.values())
        return ", ".join(str(part) for parts in lists for part in parts if part) or None


@dataclass
class Harm:
    damage: list[Dice] = field(default_factory=list)
    conditions: list[ConditionEntry] = field(default_factory=list)


def _read(table: Table, written: str) -> Harm:
    harm, parts = Harm(), [part.strip() for part in _SEPARATOR.split(written) if part.strip()]
    for part in parts[:MOST_EFFECTS]:
        if dice := _DAMAGE.fullmatch(part):
            harm.damage.append(parse(dice[1]))
        elif condition := _CONDITION.fullmatch(part):
            rounds = int(condition[2]) if condition[2] else None
            harm.conditions.append(ConditionEntry(name=condition[1], rounds=rounds))
    # "1d4 sanity" must not cost hit points.
    is_other = any(fold(tag) in ("san", "sanity", "stabilitat") for dice in harm.damage for tag in dice.tags)
    if is_other or len(harm.damage) + len(harm.conditions) < len(parts):
        raise Refusal(msg("failure-not-understood"))
    if sum(dice.mean for dice in harm.damage) > LARGEST_WITHOUT_RULING:
        table.overrule(msg("amount-too-large", limit=public(LARGEST_WITHOUT_RULING)))
    return harm


def check(table: Table, command: StakedAction) -> None:
    """Before any die."""
    if command.on_failure:
        harm = _read(table, command.on_failure)
        idle = [tag for dice in harm.damage for tag in dice.tags if not is_known(table, "damage", tag)]
        if idle:
            table.only_note("on_failure", *idle)
    if command.minutes and table.scene.rules:
        raise Refusal(msg("no-minutes-in-a-fight"))
    if command.spends:
        trial = Table(table.drafts.copied(), Run(table.rule_sets), command)
        _spend(trial, command)


def _actors(table: Table, command: StakedAction) -> list[Character]:
    return table.several(vars(command)["actor"])


def _spend(table: Table, command: StakedAction) -> None:
    for actor in _actors(table, command):
        for written in command.spends:
            lose(table, actor, written)


def settle(table: Table, command: StakedAction) -> None:
    if table.odds_only or table.report.outcome == "not_triggered":
        return
    if command.spends:
        # The rule itself may have used it up, as a shot does its arrow.
        with suppress(Refusal):
            _spend(table, command)
    if command.on_failure:
        harm = _read(table, command.on_failure)
        for actor in _who_failed(table, _actors(table, command)):
            _suffer(table, actor, harm)
    if command.minutes and table.scene.rules:
        table.only_note("minutes")
    elif command.minutes:
        pass_time(table, Advance(minutes=command.minutes))


def _who_failed(table: Table, actors: list[Character]) -> list[Character]:
    if len(actors) == 1 and table.report.outcome not in (None, "done"):
        return actors if table.report.outcome in FAILURES else []
    failed = {roll.actor_id for roll in table.report.rolls if roll.main and roll.failed}
    return [actor for actor in actors if actor.id in failed]


def _suffer(table: Table, actor: Character, harm: Harm) -> None:
    for dice in harm.damage:
        if actor.status != "dead":
            amount = max(0, table.roll(None, "damage", dice, target=actor))
            table.rules_of(actor).wounds.take_damage(table, actor, Damage(amount, dice.tags, None))
    for condition in harm.conditions:
        add_condition(table, actor, condition)

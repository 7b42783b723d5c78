"""`apply_damage`: harm and healing outside a rule set's own actions."""

import re
from collections.abc import Mapping
from typing import Any, ClassVar

from pydantic import Field, model_validator

from mcp_server.dice import parse
from mcp_server.kernel import Character, Damage, DiceText, Names, Refusal, Table, Text, Tool
from mcp_server.kernel.arguments import RuledAction
from mcp_server.rules.common import bodily_harm
from mcp_server.rules.common.sheets import has_hit_points
from mcp_server.words import Fields, msg, public, term

LARGEST_WITHOUT_RULING = 100


class ApplyDamage(RuledAction):
    target: Names = Field(description='One, "A, B" or "party"')
    amount: DiceText | None = Field(None, description='Before armor: "4", "2d6 ignores armor"')
    source: Names | None = Field(None, description="Attacker(s) whose damage is rolled")
    heal: bool = Field(False, description="Heal by `amount`")
    reason: Text | None = Field(None, description="Shown in the log")
    odds_only: bool = Field(False, description="Chances only, no roll")

    when_to_call: ClassVar[str] = "Someone takes damage, is hurt, or is healed by some hit points."
    common: ClassVar[Mapping[str, str]] = {
        "target": "Who is hurt or healed",
        "amount": 'The number or dice, or "" with a source. Armor counts unless it ends in "ignores armor"',
        "heal": "true if healed",
        "source": "The monster whose damage is rolled",
        "reason": "",
    }
    asked_for: ClassVar[tuple[str, ...]] = ("amount",)
    examples: ClassVar[Mapping[str, Fields]] = {
        "Ann is hurt for 2d4 damage.": {"target": "Ann", "amount": "2d4"},
        "Bo is healed by 3.": {"target": "Bo", "amount": "3", "heal": True},
    }
    other_names: ClassVar[Mapping[str, str]] = {"damage": "amount", "dice": "amount", "targets": "target"}

    @model_validator(mode="before")
    @classmethod
    def _amount_given_as_heal(cls, given: Any) -> Any:
        if isinstance(given, dict) and not given.get("amount"):
            heal = given.get("heal")
            if heal and not isinstance(heal, bool) and re.search(r"\d", str(heal)):
                return given | {"amount": heal, "heal": True}
        return given


def _attackers(table: Table, command: ApplyDamage) -> list[Character]:
    if command.source is None:
        return []
    if command.amount is None:
        return table.several(command.source)
    # Beside an amount, a source may be a trap or a fall.
    named = table.roster.vocabulary.find(command.source)
    if not named:
        table.only_note("source")
    return [table.by_id(named)] if named else []


def _apply_damage(table: Table, command: ApplyDamage) -> None:
    targets, attackers = table.several(command.target), _attackers(table, command)
    if command.amount is not None:
        dice = parse(command.amount)
        if dice.maximum < 0 and not any(group.factor > 0 for group in dice.groups):
            raise Refusal(msg("negative-amount"))
        if dice.mean > LARGEST_WITHOUT_RULING:
            table.overrule(msg("amount-too-large", limit=public(LARGEST_WITHOUT_RULING)))
    elif attackers and not command.heal:
        dice = table.rules_of(attackers[0]).wounds.damage_dice(table, attackers)
    else:
        raise Refusal(msg("amount-or-source"))
    for target in targets:
        if target.status == "dead":
            raise Refusal(msg("is-dead", name=target))
    source = attackers[0] if attackers else None
    aimed_at = targets[0] if len(targets) == 1 else None
    roll = "healing" if command.heal else "damage"
    table.name_deed(term("roll", roll) if command.heal else "", actor=attackers, target=targets)
    amount = max(0, table.roll(source, roll, dice, main=True, target=aimed_at))
    table.conclude("done")
    # A monster's own attack has the tags that it has, and the reason for a blow is no cause of harm.
    given, tags = vars(command), dice.tags
    if command.amount is not None:
        tags = bodily_harm.tags_for(table, tags, *(() if source else (given["reason"], given["source"])))
    for target in targets:
        before = (target.hp, target.status, len(target.conditions))
        if command.heal:
            table.heal(target, amount)
        else:
            table.rules_of(target).wounds.take_damage(table, target, Damage(amount, tags, source))
        if before == (target.hp, target.status, len(target.conditions)) and has_hit_points(table, target):
            table.say(msg("hp-unchanged", name=target, hp=target.own(target.hp)))


APPLY_DAMAGE = Tool(
    "apply_damage",
    "Deal damage or heal outside an attack: a trap, a fall, a monster's hard move, a healer. "
    "Takes off armor and applies what follows.",
    ApplyDamage,
    _apply_damage,
)

"""What a check does to someone, as a caller writes it: "1d6 fire, prone", "heal 1d4", "ends bleeding"."""

import re
from dataclasses import dataclass, field

from mcp_server.dice import Dice, parse
from mcp_server.kernel import Character, Damage, Refusal, Table, fold
from mcp_server.kernel.commands import ConditionEntry
from mcp_server.rules.common import bodily_harm
from mcp_server.rules.common.effect_edits import add_condition, end_effect
from mcp_server.rules.common.wounds import LARGEST_WITHOUT_RULING
from mcp_server.words import msg, public

MOST_EFFECTS = 4

_SEPARATOR = re.compile(r"[,;](?![^\[]*\])| and | und ")
_AMOUNT = r"(\d.*?|[dw]\d.*?)"
_HEALING = re.compile(
    rf"(?:heals?|heilt) {_AMOUNT}(?: (?:hp|TP))?|{_AMOUNT} (?:healing|Heilung)", re.IGNORECASE
)
_DAMAGE = re.compile(rf"(?:takes? )?{_AMOUNT}(?: (?:damage|hp|Schaden|TP))?", re.IGNORECASE)
_ENDS = "ends?|stops?|cures?|heals?|removes?|no longer|beendet|stoppt|stillt|heilt|nicht mehr"
_ENDED = "ends|ended|stops|stopped|cured|removed|endet|beendet|gestoppt|gestillt|geheilt"
_ENDING = re.compile(rf"(?:{_ENDS}) (?:the |die )?(\D+)|(?:the |die )?(\D+) (?:{_ENDED})", re.IGNORECASE)
_CONDITION = re.compile(r"((?:[^\W\d]{1,24} ?){1,3}?)(?: (?:for |für )?([1-9]\d{0,2}) (?:rounds?|Runden?))?")


@dataclass
class Consequences:
    damage: list[Dice] = field(default_factory=list)
    healing: list[Dice] = field(default_factory=list)
    conditions: list[ConditionEntry] = field(default_factory=list)
    ended: list[str] = field(default_factory=list)

    @property
    def damage_words(self) -> list[str]:
        return [tag for dice in self.damage for tag in dice.tags]

    def befall(self, table: Table, character: Character) -> None:
        for dice in self.damage:
            if character.status != "dead":
                amount = max(0, table.roll(None, "damage", dice, target=character))
                damage = Damage(amount, bodily_harm.tags_for(table, dice.tags), None)
                table.rules_of(character).wounds.take_damage(table, character, damage)
        for dice in self.healing:
            if character.status != "dead":
                table.heal(character, max(0, table.roll(None, "healing", dice, target=character)))
        for name in self.ended:
            try:
                end_effect(table, character, name)
            except Refusal:  # The dice have fallen by now.
                table.advise(msg("condition-not-borne", name=character, condition=public(name)))
        for condition in self.conditions:
            add_condition(table, character, condition)


def read(table: Table, argument: str, written: str) -> Consequences:
    found, parts = Consequences(), [part.strip() for part in _SEPARATOR.split(written) if part.strip()]
    for part in parts[:MOST_EFFECTS]:
        if dice := _HEALING.fullmatch(part):
            found.healing.append(parse(dice[1] or dice[2]))
        elif dice := _DAMAGE.fullmatch(part):
            found.damage.append(parse(dice[1]))
        elif ending := _ENDING.fullmatch(part):
            found.ended.append(ending[1] or ending[2])
        elif condition := _CONDITION.fullmatch(part):
            rounds = int(condition[2]) if condition[2] else None
            found.conditions.append(ConditionEntry(name=condition[1], rounds=rounds))
    # "1d4 sanity" must not cost hit points under rules that have no Sanity.
    is_other = any(
        fold(word) in ("san", "sanity", "stabilitat") and not rules.book.knows(table, "damage", word)
        for word in found.damage_words
        for rules in table.rules_in_use()
    )
    amounts = [*found.damage, *found.healing]
    if (
        is_other
        or any(dice.tags for dice in found.healing)
        or len(amounts) + len(found.conditions) + len(found.ended) < len(parts)
    ):
        raise not_understood(argument)
    if sum(dice.mean for dice in amounts) > LARGEST_WITHOUT_RULING:
        table.overrule(msg("amount-too-large", limit=public(LARGEST_WITHOUT_RULING)))
    return found


def not_understood(argument: str) -> Refusal:
    is_success = argument == "on_success"
    return Refusal(msg("success-not-understood") if is_success else msg("failure-not-understood"))

"""A character as results show it: what changes in play, a line for lists, and the whole sheet."""

from collections import Counter
from typing import Any

from mcp_server.caching import cached
from mcp_server.kernel import Character, Item, Modifier, RuleSet, Table, countdown
from mcp_server.kernel.conditions import Conditions, condition_note, condition_term
from mcp_server.rules.common import rescue
from mcp_server.rules.common.fights import conditions as fight_conditions
from mcp_server.rules.common.gear.tags import tag_name
from mcp_server.rules.common.once import once_a_call
from mcp_server.story.notes import hints_owed
from mcp_server.words import Fields, Handle, Joined, Phrase, Secret, Term, msg, term

ALWAYS_OPEN = frozenset({"name", "kind", "status"})
_name_of = once_a_call(Table.name_of)


def without_empties(fields: Fields) -> Fields:
    """A count of 0 says something, and stays."""
    return {key: value for key, value in fields.items() if value or type(value) in (int, float)}


def for_readers(table: Table, character: Character, fields: Fields) -> Fields:
    """Of a closed sheet, everyone sees only who it is, how they are, and the open tracks."""
    tracks = table.tracks
    marked: dict[Any, Any] = {}
    for key, value in fields.items():
        track = tracks.get(key)
        is_open = character.is_open or key in ALWAYS_OPEN or (track is not None and track.is_open)
        called = track.called(character) if track and track.called else None
        marked[Term(key, called=called) if called else key] = value if is_open else Secret(value)
    return marked


def declared_conditions(table: Table, character: Character) -> list[Conditions]:
    declared = [rules.conditions(table) for rules in table.rules_in_use(first=character.rules)]
    return [*declared, fight_conditions.SHARED] if fight_conditions.are_in_use(table) else declared


def _own_last(table: Table, character: Character) -> list[RuleSet]:
    return sorted(table.rules_in_use(), key=lambda rules: rules.id == character.rules)


def _condition_names(table: Table, character: Character) -> list[Term]:
    if not character.conditions:
        return []
    declared = declared_conditions(table, character)
    return [
        condition_term(declared, each) or _name_of(table, "condition", each.name)
        for each in character.conditions
    ]


def _conditions(table: Table, character: Character) -> list[Fields]:
    declared = declared_conditions(table, character) if character.conditions else []
    return [
        without_empties(
            {
                "name": name,
                "rounds": condition.rounds,
                "seconds": countdown.seconds_left(condition, table.scene.clock),
                "note": condition_note(declared, character, condition),
            }
        )
        for name, condition in zip(_condition_names(table, character), character.conditions, strict=True)
    ]


def _modifier(table: Table, modifier: Modifier) -> Term:
    """Its id is the line that programs have always read."""
    target = modifier.target and table.roster.names.get(modifier.target)
    parts = modifier.move, modifier.weapon, target, modifier.situation, modifier.until
    return _modifier_of(table, f"{modifier.value:+}", modifier.kind, *parts)


@once_a_call
def _modifier_of(table: Table, value: str, kind: str, *parts: str | None) -> Term:
    move, weapon, target, situation, until = parts
    written = [value, kind, move, weapon, target, situation, until and f"until {until}"]
    called: list[Phrase | None] = [
        value,
        term("bonus", kind),
        move and Handle(table.name_of("roll", move)),
        weapon,
        target,
        situation and Handle(table.name_of("situation", situation)),
        until and msg("until-phrase", event=Handle(table.name_of("until", until))),
    ]
    return Term(" ".join(filter(None, written)), called=Joined(called, " "))


def counts_of_gear(character: Character) -> dict[str, int]:
    counts: dict[str, int] = {}
    for item in character.gear:
        counts[item.name] = counts.get(item.name, 0) + item.count
    return counts


def _tags(tags: list[str]) -> list[str | Term]:
    return [tag if (name := tag_name(tag)) == tag else Term(tag, called=name) for tag in tags]


def _item(item: Item) -> Fields:
    shown = {"name": item.name, "tags": _tags(item.tags), "count": None if item.count == 1 else item.count}
    return without_empties(shown | {"damage": item.damage, "range": item.range} | item.figures)


@cached()
def _in_hand(*dice: int) -> str:
    return " ".join(f"{count}d{sides}" for sides, count in Counter(dice).items()) or "0"


def vitals(table: Table, character: Character, *, with_effects: bool = True) -> Fields:
    """With no secret marked. Naming the conditions and modifiers is the slow part."""
    fields: Fields = {
        "hp": character.hp,
        "max_hp": character.max_hp,
        "status": character.status,
        "level": character.level,
        "xp": character.xp,
        "armor": character.armor,
        **character.scores,
        "conditions": _condition_names(table, character) if with_effects else [],
        "modifiers": [_modifier(table, modifier) for modifier in character.modifiers] if with_effects else [],
        "gear": counts_of_gear(character),
    }
    if character.leader:
        fields["follows"] = table.roster.names[character.leader]
    if character.coins:
        fields["coins"] = character.coins
    if rescue.in_play(table):
        fields["rescue_dice"] = _in_hand(*character.rescue_dice)
    for rules in _own_last(table, character):
        fields |= rules.sheets.vitals(table, character)
    return fields


def has_hit_points(table: Table, character: Character) -> bool:
    return table.rules_of(character).sheets.vitals(table, character).get("hp", 0) is not None


def whole_sheet(table: Table, character: Character) -> Fields:
    """With no secret marked."""
    fields: Fields = {"name": character.name, "kind": character.kind, "rules": character.rules}
    fields |= {key: value for key, value in vitals(table, character).items() if key not in character.scores}
    lists = {"conditions": _conditions(table, character), "gear": list(map(_item, character.gear))}
    return without_empties(fields | lists | particulars(table, character))


def particulars(table: Table, character: Character) -> Fields:
    """What the whole sheet shows besides the vitals, or in their place."""
    fields: Fields = {
        "kind": character.kind,
        "rules": character.rules,
        "side": character.side,
        "damage": character.damage,
        "scores": character.scores,
        "tags": _tags(character.tags),
        "rescue_dice": character.rescue_dice if rescue.in_play(table) else None,
        "hints_owed": hints_owed(table, character) or None,
    }
    for rules in _own_last(table, character):
        fields |= rules.sheets.describe(table, character)
    return fields


def sheet(table: Table, character: Character) -> Fields:
    return for_readers(table, character, whole_sheet(table, character))


def brief(table: Table, character: Character) -> Fields:
    """The vitals that differ from a fresh sheet's, with the gear by name."""
    plain = {"level": 1, "xp": 0, "armor": 0, "rescue_dice": "0"}
    shown = {
        key: value
        for key, value in vitals(table, character).items()
        if key not in character.scores and plain.get(key) != value
    }
    if "rescue_dice" in shown:
        shown["rescue_dice"] = character.rescue_dice
    shown["conditions"] = _conditions(table, character)
    shown["gear"] = [
        {"name": i.name, "count": i.count} if i.count > 1 else {"name": i.name} for i in character.gear
    ]
    fields = without_empties({"name": character.name, "kind": character.kind} | shown)
    return for_readers(table, character, fields)

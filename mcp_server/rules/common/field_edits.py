"""The `set` of `update_character`: one field of a sheet, shared or a rule set's own."""

import re
from typing import cast, get_args

from mcp_server.dice import NotationError, parse
from mcp_server.kernel import Character, Refusal, Table, Vocabulary, fold
from mcp_server.kernel.adjusting import adjusted
from mcp_server.kernel.argument_types import keys_of
from mcp_server.kernel.arguments import SIDES
from mcp_server.kernel.character import Status
from mcp_server.rules.common.followers import follow
from mcp_server.rules.common.gear.coins import MOST_COINS, coins_of, set_coins
from mcp_server.rules.common.new_names import check_name_is_free
from mcp_server.words import msg, public

LONGEST_NAME = 80
_PARTS_OF_A_SHEET = ("picks", "class", "race", "kind", "template", "weapon", "waffe", "playbook", "rules")

FIELDS = Vocabulary(
    "field",
    {
        "name": (),
        "side": ("Seite",),
        "hp": ("hit points", "TP", "LP"),
        "max_hp": (),
        "status": (),
        "level": ("Stufe",),
        "xp": ("EP",),
        "armor": ("armour", "Rüstung"),
        "damage": ("Schaden",),
        "tags": (),
        "follows": ("leader", "folgt", "Anführer"),
        "coins": ("Münzen", "coin", "gold", "money", "Geld"),
    },
)
STATUSES = Vocabulary("status", dict.fromkeys(get_args(Status), ()) | {"dead": ("tot",), "ok": ("alive",)})


def set_field(table: Table, character: Character, written: str, value: str) -> None:
    try:
        _set_field(table, character, written, value)
    except NotationError as error:
        raise Refusal(error.reason) from error


def _set_field(table: Table, character: Character, written: str, value: str) -> None:
    block, _, name = written.rpartition(".")
    if " " in block and name.startswith(" "):  # "strings on Dr. Vex"
        block, name = "", written
    in_use = rule_sets = table.rules_in_use(first=character.rules)
    if block and fold(block) != "scores":
        rule_sets = [table.rule_set_named(block)]
    if any(rules.edits.set_field(table, character, name, value) for rules in rule_sets):
        return
    declared = [rules.stats for rules in in_use if rules.stats]
    for stats in declared:
        if stat := stats.names.find(name):
            score = character.scores.get(stat, stats.usual)
            character.scores[stat] = adjusted(score, value, stat, stats.lowest, stats.highest)
            return
    if field := FIELDS.find(name):
        _set_shared(table, character, field, value)
        return
    known = [*FIELDS.ids, *(stat for stats in declared for stat in stats.names.ids)]
    known += [field for rules in rule_sets for field in rules.edits.settable]
    fields = Vocabulary("field", dict.fromkeys(known, ()))
    if block or fields.suggested(name) or not _only_describes(table, name, value):
        raise Refusal(fields.unknown(written))
    others = [tag for tag in character.tags if not tag.startswith(f"{name}: ")]
    character.tags = [*others, f"{name}: {value}"]
    table.advise(msg("kept-as-a-tag", field=public(name)))


def _only_describes(table: Table, field: str, value: str) -> bool:
    """A number may be meant to count, and so may a word that any game has for a part of a sheet."""
    if len(field) + len(value) > LONGEST_NAME or fold(field) in _PARTS_OF_A_SHEET:
        return False
    if re.search(r"\d", value) and fold(field) not in ("age", "alter", "height", "grosse", "born", "geboren"):
        return False
    settable = (each for rules in table.rule_sets.values() for each in rules.edits.settable)
    is_a_rule = Vocabulary.of("field").find(field) or keys_of(type(table.command)).find(field)
    return not is_a_rule and fold(field) not in map(fold, settable)


def _set_shared(table: Table, character: Character, field: str, value: str) -> None:
    if field in ("name", "side") and len(value) > LONGEST_NAME:
        raise Refusal(msg("value-too-long", name=public(field), limit=public(LONGEST_NAME)))
    match field:
        case "name":
            if fold(value) != fold(character.name):
                check_name_is_free(table, value)
            character.name = value
            table.enrol(character)
        case "side":
            character.side = SIDES.find(value) or value
        case "hp":
            character.hp = adjusted(character.hp, value, field, -10, character.max_hp)
            table.rules_of(character).wounds.hp_changed(table, character)
        case "max_hp":
            character.max_hp = adjusted(character.max_hp, value, field, 1, 10_000)
            character.hp = min(character.hp, character.max_hp)
        case "status":
            character.status = cast(Status, STATUSES.resolve(value))
        case "xp":
            character.xp = adjusted(character.xp, value, field, 0, 1_000_000)
        case "coins":
            set_coins(table, character, adjusted(coins_of(table, character), value, field, 0, MOST_COINS))
        case "follows":
            follow(table, character, value)
        case "armor":
            character.armor = adjusted(character.armor or 0, value, field, 0, 100)
        case "damage":
            parse(value)
            character.damage = value
        case "tags":
            character.tags = [tag.strip()[:LONGEST_NAME] for tag in value.split(",") if tag.strip()]

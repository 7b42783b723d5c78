"""What version 2 of these rules mends, and which older entries may come out differently for it."""

from collections.abc import Sequence

from mcp_server.kit import (
    Advance,
    Character,
    Command,
    Correction,
    Fields,
    Item,
    Table,
    UpdateCharacter,
    parse,
)
from mcp_server.rules.common.abilities import STATS
from mcp_server.rules.common.gear.tags import traits
from mcp_server.rules.common.old_calls import characters_named
from mcp_server.rules.common.orders import carries_over
from mcp_server.rules.d20.arguments import ATTACKS, LOCATIONS, RollD20, split_side
from mcp_server.rules.d20.combat import deeds, weapons
from mcp_server.rules.d20.combat.initiative import MOST_ROLL_OFFS_BY_HAND
from mcp_server.rules.d20.combat.simple_actions import HEADINGS
from mcp_server.rules.d20.health import body, damage_types
from mcp_server.rules.d20.health.conditions import ASLEEP, COMMON, CONDITIONS, EXHAUSTED, FATIGUED, STUNNED
from mcp_server.rules.d20.sheet import RULES, has_tag, numbers, sheet_of

# The tags that version 1 read, by what they said.
_MISSILE = ("ranged", "firearm", "gun", "bow", "crossbow", "sling", "Schusswaffe", "Fernkampf", "Bogen")
_THROWN = ("thrown", "Wurfwaffe", "geworfen")
_WEAPON = ("weapon", "hand", "close", "reach", *_MISSILE)
_IGNORES_ARMOR = ("ignores armor", "ignores armour", "ignoriert Rüstung")
_FLAGS = {
    "natural": ("natural", "natürlich"),
    "two_handed": ("two-handed", "zweihändig"),
    "off_hand": ("off hand",),
    "light": ("light",),
    "untrained": ("untrained", "ungeübt"),
}


def _orders_differ(table: Table, tool: str, command: Command) -> bool:
    plays_npcs = isinstance(command, Advance) and command.npc_turns and table.scene.rules == RULES
    return plays_npcs and carries_over(command.given().get("target"))


def _named(table: Table, arguments: Fields, *keys: str) -> list[Character]:
    return characters_named(table, *map(arguments.get, keys))


def _is_read_anew(item: Item) -> bool:
    tags = weapons.tags_of(item)
    now, is_a_weapon_anyway = traits(tags), weapons.is_weapon(item.model_copy(update={"tags": []}))
    return (
        (not is_a_weapon_anyway and weapons.is_weapon(item) != has_tag(tags, *_WEAPON))
        or (not item.range and now.is_ranged != has_tag(tags, *_MISSILE))
        or now.is_thrown != has_tag(tags, *_THROWN)
        or any((flag in now.flags) != has_tag(tags, *spellings) for flag, spellings in _FLAGS.items())
    )


def _wielders(table: Table, tool: str, arguments: Fields) -> list[Character]:
    """Those whose weapons these rules read in the call."""
    if tool == "advance":
        return table.participants() if arguments.get("npc_turns") and table.scene.rules == RULES else []
    if tool == "apply_called_shot" or (
        tool == "roll_d20" and arguments["roll"] in (*ATTACKS, "draw", "drop")
    ):
        return _named(table, arguments, "actor", "target") + (
            [] if "target" in arguments else table.participants()
        )
    # Another game's move, or `apply_damage`, may ask for a d20 character's damage.
    asked = _named(table, arguments, "source" if tool == "apply_damage" else "target")
    return [character for character in asked if character.rules == RULES and tool != "roll_d20"]


def _pierces_anew(tags: Sequence[str]) -> bool:
    return traits(tags).ignores_armor != has_tag(tags, *_IGNORES_ARMOR)


def _damage_tags(arguments: Fields, cast: list[Character]) -> list[Sequence[str]]:
    items = [item for character in cast for item in character.gear]
    dice = [
        arguments.get("amount"),
        *(character.damage for character in cast),
        *(item.damage for item in items),
    ]
    return [
        arguments.get("tags", ()),
        *(item.tags for item in items),
        *(parse(str(each)).tags for each in dice if each),
    ]


def _reduction_differs(table: Table, tool: str, arguments: Fields) -> bool:
    """Damage from outside these rules that ignores armor, in a spelling that version 1 did not know."""
    cast = _named(table, arguments, "actor", "target", "source")
    if tool in ("roll_d20", "apply_called_shot") or not any(
        c.rules == RULES and sheet_of(c).reduction for c in cast
    ):
        return False
    return any(map(_pierces_anew, _damage_tags(arguments, cast)))


def _tags_differ(table: Table, tool: str, command: Command) -> bool:
    arguments = command.given()
    gear = (item for wielder in _wielders(table, tool, arguments) for item in wielder.gear)
    return any(map(_is_read_anew, gear)) or _reduction_differs(table, tool, arguments)


def _cast(table: Table, tool: str, arguments: Fields) -> list[Character]:
    """Those whom the call names, or may play."""
    is_aimless = tool == "roll_d20" and arguments["roll"] in ATTACKS and "target" not in arguments
    plays_others = is_aimless or (tool == "advance" and table.scene.rules == RULES)
    return _named(table, arguments, "actor", "target", "source") + table.participants() * plays_others


def _strikes(table: Table, tool: str, arguments: Fields) -> bool:
    if tool == "advance":
        return bool(arguments.get("npc_turns")) and table.scene.rules == RULES
    return tool == "apply_called_shot" or (tool == "roll_d20" and arguments["roll"] in ATTACKS)


def _damage_differs(table: Table, tool: str, command: Command) -> bool:
    arguments = command.given()
    cast, strikes = _cast(table, tool, arguments), _strikes(table, tool, arguments)
    if not strikes and (tool in ("roll_d20", "advance") or all(each.rules != RULES for each in cast)):
        return False
    tags = [tag for each in _damage_tags(arguments, cast) for tag in each]
    written = (dice for each in cast for dice in (each.damage, *(item.damage for item in each.gear)))
    return (
        damage_types.is_nonlethal(tags)
        or (damage_types.is_energy(tags) and any(sheet_of(each).reduction for each in cast))
        or (strikes and any(weapons.extra_dice(dice).groups for dice in written))
    )


def _sets_a_score(table: Table, tool: str, command: Command) -> bool:
    if not isinstance(command, UpdateCharacter):
        return False
    is_a_score = any(STATS.find(change.field.rpartition(".")[2]) for change in command.set)
    return is_a_score and any(each.rules == RULES for each in table.several(command.name))


def _is_read_now(name: str) -> bool:
    return CONDITIONS.find(name) in COMMON


def _conditions_count(table: Table, tool: str, command: Command) -> bool:
    if RULES not in table.settings.rules:
        return False
    arguments = command.given()
    if isinstance(command, UpdateCharacter):
        return any(map(_is_read_now, [*command.end, *(each.name for each in command.add_conditions)]))
    if isinstance(command, Advance) and (command.seconds or not table.scene.rules):
        return any(each.condition(FATIGUED) or each.condition(EXHAUSTED) for each in table.everyone())
    if tool not in ("roll_d20", "apply_called_shot", "advance", "apply_damage"):
        return False
    cast = _cast(table, tool, arguments)
    if tool == "apply_damage":
        return any(each.condition(ASLEEP) for each in cast)
    struck = _named(table, arguments, "target") if _strikes(table, tool, arguments) else []
    is_exposed = any(not each.is_standing for each in struck) or (
        _strikes(table, tool, arguments) and any(each.condition(STUNNED) for each in cast)
    )
    return is_exposed or any(_is_read_now(each.name) for bearer in cast for each in bearer.conditions)


def _limb_counts(table: Table, tool: str, command: Command) -> bool:
    arguments = command.given()
    words = [arguments.get("location"), arguments.get("on_20"), *arguments.get("choices", ())]
    if any(LOCATIONS.find(split_side(word)[0] or "-") == "foot" for word in words if isinstance(word, str)):
        return RULES in table.settings.rules
    # The faces that decide a save against losing the foot come in a call of their own.
    if tool in ("choose", "spend_rescue_dice"):
        return any("foot" in choice for each in table.open_action.answers.values() for choice in each.choices)
    if tool not in ("roll_d20", "update_character"):
        return False
    limbs = (
        body.LIMBS if arguments.get("roll") == "skill" else [p for p in body.LIMBS if p.location == "foot"]
    )
    added = (CONDITIONS.find(each["name"]) or "" for each in arguments.get("add_conditions", ()))
    cast = (
        _named(table, arguments, "name")
        if tool == "update_character"
        else _named(table, arguments, "actor", "target")
    )
    return any(name.startswith("lost") and name.endswith("foot") for name in added) or any(
        body.is_lost(each, limb) for each in cast for limb in limbs
    )


def _distance_counts(table: Table, tool: str, command: Command) -> bool:
    arguments = command.given()
    if tool == "set_scene":
        placed = any("position" in each for each in arguments.get("participants", ()))
        is_a_fight = arguments["scene"] == "fight" and RULES in table.settings.rules
        return is_a_fight and (placed or "track" in arguments)
    if (
        tool == "roll_d20"
        and arguments["roll"] in ("move", "run")
        and HEADINGS.find(arguments.get("name", "-"))
    ):
        return True
    is_far = tool == "roll_d20" and arguments.get("distance", 0) > numbers(table).reach
    return is_far and arguments["roll"] in ATTACKS


def _arrives_late(table: Table, tool: str, command: Command) -> bool:
    added = command.given()["characters"] if tool == "add_characters" and table.scene.rules == RULES else ()
    return any(each.get("kind") != "pc" for each in added)


def _names_an_attempt(table: Table, tool: str, command: Command) -> bool:
    return isinstance(command, RollD20) and (
        command.roll == "reload" or deeds.meant(table, command) != command.roll
    )


def _stays_tied(table: Table, tool: str, command: Command) -> bool:
    last = f"/tiebreak/{MOST_ROLL_OFFS_BY_HAND}/"
    action = table.open_action
    return tool == "choose" and any(
        last in key for key in (*action.throws, action.question and action.question.key) if key
    )


CORRECTIONS = (
    Correction("weapon_tags", 2, _tags_differ),
    Correction("npc_orders", 2, _orders_differ),
    Correction("damage_types", 2, _damage_differs),
    Correction("ability_scores", 2, _sets_a_score),
    Correction("common_conditions", 2, _conditions_count),
    Correction("lost_limbs", 2, _limb_counts),
    Correction("distances", 2, _distance_counts),
    Correction("latecomers", 2, _arrives_late),
    Correction("named_attempts", 2, _names_an_attempt),
    Correction("endless_ties", 2, _stays_tied),
)

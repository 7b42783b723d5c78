"""Where these rules now come out otherwise than in an older entry."""

from mcp_server.kit import Character, Command, Correction, Refusal, Table, fold, parse
from mcp_server.rules.common.gear.tags import carries_newly_read, newly_read
from mcp_server.rules.common.old_calls import characters_named
from mcp_server.rules.dungeon_world.moves.situations import ON_THE_WAY, STUN, situation_id
from mcp_server.rules.dungeon_world.sheet import RULES
from mcp_server.rules.dungeon_world.world.selling import sold_in

_TAGS_READ_BEFORE = (
    r"hand|close|kurz|melee|nahkampf|reach|lang|near|nah|far|fern|weit|bow|bogen|crossbow|sling|firearm"
    r"|thrown|geworfen|wurfwaffe|ignor(es?|ing) armou?r|ignoriert rüstung"
    r"|[-+\d ]*(armou?r|rüstung|pierc\w+|durch\w+|\w+brechend)[-+:\d ]*"
)


def _has_newly_read_tags(table: Table, tool: str, command: Command) -> bool:
    if tool not in ("trigger_move", "apply_damage", "choose"):
        return False
    amount = getattr(command, "amount", None)
    if isinstance(amount, str) and newly_read(parse(amount).tags, _TAGS_READ_BEFORE):
        return True
    # An answer runs the open action again, whoever takes part in that.
    involved = table.everyone() if tool == "choose" else _named_in(table, command)
    return any(carries_newly_read(each, _TAGS_READ_BEFORE) for each in involved)


def _named_in(table: Table, command: Command) -> list[Character]:
    """A move without a target finds its own among everyone."""
    try:
        names = (getattr(command, field, None) for field in ("actor", "source", "target"))
        named = [each for name in names if name for each in table.several(name)]
    except Refusal:
        return table.everyone()
    return (
        named if getattr(command, "target", None) else [*named, *(e for e in table.everyone() if not e.is_pc)]
    )


def _pastes_beyond_the_books_terms(table: Table, tool: str, command: Command) -> bool:
    blocks = [new.stat_block for new in getattr(command, "characters", ()) if new.stat_block]
    if tool != "add_characters" or not blocks:
        return False
    from mcp_server.rules.common.pasted.block_kinds import rules_of_block
    from mcp_server.rules.dungeon_world.monsters import read_pasted

    try:
        return any(rules_of_block(block) != RULES or not read_pasted(block).is_plain for block in blocks)
    except Refusal:
        return True


_NEWLY_APPLIED = frozenset(
    {"argo_thaan", "cloak_of_silent_stars", "cornucopia", "echo", "kumeh_maneuver", "lamented_memento"}
)


def _has_magic_once_only_told(table: Table, tool: str, command: Command) -> bool:
    from mcp_server.rules.dungeon_world.content import library
    from mcp_server.rules.dungeon_world.magic.invulnerability import kind_warded

    if tool not in ("trigger_move", "apply_damage", "choose", "update_character", "advance"):
        return False
    given = vars(command)
    spells = map(
        library.names("spell", library.spells(table)).find, filter(None, map(given.get, ("move", "spell")))
    )
    if tool == "trigger_move" and given.get("amount") and "repair" in spells:
        return True
    if (
        tool == "trigger_move"
        and any(":" in each for each in given["choices"])
        and _is_quest(table, given["move"])
    ):
        return True
    find = library.gear(table).find
    if tool == "update_character":
        return bool(given.get("use")) and any(
            find(i.name) == "echo" for e in table.everyone() for i in e.gear
        )
    involved = table.everyone() if tool in ("choose", "advance") else _named_in(table, command)
    return any(
        kind_warded(each) or any(find(item.name) in _NEWLY_APPLIED for item in each.gear) for each in involved
    )


def _is_quest(table: Table, move: str) -> bool:
    from mcp_server.rules.dungeon_world.content import library

    return library.names("move", library.all_moves(table)).find(move) == "quest"


def _names_a_sale(table: Table, tool: str, command: Command) -> bool:
    return tool == "trigger_move" and any(map(sold_in, vars(command).get("choices") or ()))


_LATER_CONDITIONS = ("form_armor", "form_claws", "tagit_sleep")


def _has_everyday_words(table: Table, tool: str, command: Command) -> bool:
    from mcp_server.rules.dungeon_world import gear
    from mcp_server.rules.dungeon_world.content import library

    given = vars(command)
    sheets = given.get("characters") or ()
    entries = [*(given.get("add_gear") or ()), *(each for new in sheets for each in new.gear or ())]
    if any(gear.says_signature(tag) for each in entries for tag in each.tags or ()):
        return True
    moves = library.names("move", library.all_moves(table))
    if tool == "trigger_move" and given["target"] and moves.matches(given["move"]) == ["studied_essence"]:
        return True
    written = [(each.count, each.name) for each in entries if not (each.tags or each.damage)]
    if tool == "trigger_move":
        written += [(1, name) for name in (*given["choices"], given["target"]) if name]
    if tool == "update_character" and given["use"]:
        written += [(1, item.name) for each in characters_named(table, given["name"]) for item in each.gear]
    for stack, text in written:
        count, name = gear.counted(text)
        if library.also_called(name) or (stack * count > 1 and gear.is_a_portion(name)):
            return True
    conditions = library.book("moves").conditions
    other_names = {fold(name) for each in conditions.values() if each.debility for name in each.name[2:]}
    other_names |= {fold(name) for key in _LATER_CONDITIONS for name in (key, *conditions[key].name)}
    return any(fold(each.name) in other_names for each in given.get("add_conditions") or ())


def _has_newly_heeded_choices(table: Table, tool: str, command: Command) -> bool:
    from mcp_server.rules.dungeon_world.combat.taking_up import aids_among
    from mcp_server.rules.dungeon_world.content import library
    from mcp_server.rules.dungeon_world.world.prices import has_own_price

    given = vars(command)
    answers = library.names("option", library.book("moves").moves["supply"].options)
    choices = (given.get("choices") or ()) if tool in ("trigger_move", "choose") else ()
    if any(answers.matches(each) == ["similar"] or has_own_price(each) for each in choices):
        return True
    return tool == "trigger_move" and (
        not {STUN, ON_THE_WAY}.isdisjoint(map(situation_id, given["situation"]))
        or any(aids_among(each, given["situation"]) for each in characters_named(table, given["actor"]))
    )


def _is_read_anew(table: Table, tool: str, command: Command) -> bool:
    return _has_everyday_words(table, tool, command) or _has_newly_heeded_choices(table, tool, command)


CORRECTIONS = (
    Correction("everyday_words", 2, _is_read_anew),
    Correction("magic_applied", 2, _has_magic_once_only_told),
    Correction("selling", 2, _names_a_sale),
    Correction("stat_blocks", 2, _pastes_beyond_the_books_terms),
    Correction("weapon_tags", 2, _has_newly_read_tags),
)

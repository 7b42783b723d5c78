"""Reads an NPC of Foundry VTT's Dungeon World system. Its token, pictures and ids are no part of the game."""

import re
from collections.abc import Iterator

from mcp_server.kit import NotationError, Refusal, msg, parse, public, slug
from mcp_server.rules.common.pasted.documents import Tree
from mcp_server.rules.common.pasted.marks import BULLET, plain_text
from mcp_server.rules.common.pasted.unplaced import unplaced
from mcp_server.rules.dungeon_world.monsters.homebrew import in_the_books_terms
from mcp_server.rules.dungeon_world.monsters.monster import Monster, Reading
from mcp_server.rules.dungeon_world.monsters.print_layout import LABELS
from mcp_server.rules.dungeon_world.monsters.stat_block import MAX_BLOCK_LENGTH
from mcp_server.rules.dungeon_world.monsters.stat_line import is_nothing, unreadable_number
from mcp_server.rules.dungeon_world.monsters.tags import Tag, any_tag, known_tag, tag_ids

_INSTINCT = re.compile(rf"\b(?:{LABELS['instinct']}) ?:\s*([^\n{BULLET}]+)", re.IGNORECASE)
_TAG = re.compile(r'"value": ?"([^"]+)"')
# What the system writes into every new actor.
_DEFAULTS = {"level.value": "1", "level.max": "10", "xp.max": "8"}
_LONGEST_TEXT = 200


def read_actor(actor: Tree) -> Reading:
    if isinstance(actor, list) and len(actor) == 1:
        actor = actor[0]
    system = _at(actor, "system") or _at(actor, "data")
    fields = dict(_leaves(_at(system, "attributes")))
    if (
        _text(_at(actor, "type")).lower() not in ("npc", "")
        or not {"damage.value", "ac.value"} <= fields.keys()
    ):
        raise Refusal(msg("dw-actor-not-ours"))
    left, most = _number(fields, "hp.value"), _number(fields, "hp.max")
    armor = _number(fields, "ac.value")
    damage, tags = _attack(fields)
    tags += _tags(system)
    qualities = [part.strip() for part in re.split("[,;\n]", fields.pop("specialQualities.value", ""))]
    story = _text(_at(system, "details", "biography"))
    instinct = _INSTINCT.search(story)
    moves = [
        line.lstrip(f"{BULLET} ")
        for line in re.sub(rf"{BULLET}\s+", f"{BULLET} ", story).split("\n")
        if line.startswith(BULLET)
    ]
    items = _at(actor, "items")
    items = items if isinstance(items, list) else []
    moves += [_text(_at(item, "name")) for item in items if _at(item, "type") == "npcMove"]
    name = _text(_at(actor, "name"))[:_LONGEST_TEXT] or "Monster"
    monster = Monster(
        id=slug(name),
        name=name,
        hp=max(left, most) or None,
        armor=armor,
        damage=damage,
        attack_tags=tag_ids(tags, of_attack=True),
        tags=tag_ids(tags, of_attack=False),
        qualities=tuple(filter(None, qualities)),
        instinct=instinct[1].strip() if instinct else "",
        moves=tuple(dict.fromkeys(filter(None, moves))),
    )
    if len(monster.model_dump_json()) > MAX_BLOCK_LENGTH:
        raise Refusal(msg("dw-block-too-long", limit=public(MAX_BLOCK_LENGTH)))
    others = (
        {key: part for key, part in system.items() if key not in ("attributes", "tags", "tagsString")}
        if isinstance(system, dict)
        else {}
    )
    rest = [
        *(
            _labelled(key, value)
            for key, value in (*fields.items(), *_leaves(others))
            if _DEFAULTS.get(key) != value
        ),
        *qualities,
        *(tag.id for tag in tags if not known_tag(tag.id)),
        *(line for item in items for line in _item_lines(item)),
    ]
    return Reading(monster, tuple(unplaced("\n".join(rest))), hp_left=left if 0 < left < most else None)


def _at(tree: Tree, *path: str) -> Tree:
    for key in path:
        tree = tree.get(key) if isinstance(tree, dict) else None
    return tree


def _text(tree: Tree) -> str:
    return plain_text(tree).strip() if isinstance(tree, str) and tree not in ("null", "~") else ""


def _leaves(tree: Tree, path: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(tree, dict):
        for key, part in tree.items():
            yield from _leaves(part, f"{path}.{key}"[-_LONGEST_TEXT:].lstrip("."))
    elif isinstance(tree, list):
        yield path, ", ".join(value for part in tree for _, value in _leaves(part))
    else:
        yield path, _text(tree)


def _labelled(key: str, value: str) -> str:
    if value == "0" or not re.search(r"\d", value):
        return ""
    return value if len(value.split()) > 3 else f"{key.removesuffix('.value')} {value}"


def _item_lines(item: Tree) -> list[str]:
    name = _text(_at(item, "name"))[:_LONGEST_TEXT]
    fields = _leaves(_at(item, "system") or _at(item, "data"))
    return [name, *(_labelled(name, value) for _, value in fields)]


def _number(fields: dict[str, str], key: str) -> int:
    written = fields.pop(key, "").removesuffix(".0") or "0"
    if not re.fullmatch("[0-9]{1,4}", written):
        raise unreadable_number(f"{key} {written}")
    return int(written)


def _attack(fields: dict[str, str]) -> tuple[str | None, list[Tag]]:
    written, more = fields.pop("damage.value"), fields.pop("damage.misc", "")
    tags = []
    if found := re.fullmatch(r"\+?([1-9][0-9]?)(?: piercing)?", fields.get("damage.piercing", ""), re.I):
        tags.append(any_tag(f"{found[1]} piercing"))
        del fields["damage.piercing"]
    elif tag := known_tag(fields.get("damage.piercing", "")):
        tags.append(tag)
        del fields["damage.piercing"]
    try:
        parts = [
            parse(in_the_books_terms(_as_notation(part))[0])
            for part in (written, more)
            if part and not is_nothing(part)
        ]
        dice = sum(parts[1:], parts[0]) if parts else None
    except NotationError as error:
        raise Refusal(msg("dw-block-unclear-damage", cause=public(error.reason))) from error
    tags += [any_tag(tag, of_attack=True) for part in parts for tag in part.tags]
    return None if dice is None else str(dice), tags


def _as_notation(formula: str) -> str:
    """Foundry writes the better of two dice as a pool."""
    return re.sub(r"\{1?(d[0-9]+), ?1?\1\}(k[hl])", r"2\1\2", formula)


def _tags(system: Tree) -> list[Tag]:
    listed = dict(_leaves(_at(system, "tags"))).get("", "")
    names = _TAG.findall(listed) or [
        *listed.strip("[]").split(","),
        *_text(_at(system, "tagsString")).split(","),
    ]
    return [any_tag(in_the_books_terms(name)[0].strip(" ,")) for name in names if name.strip()]

"""The treasure roll: what a monster has gathered, by its damage die and its tags."""

import re
from dataclasses import dataclass, field

from mcp_server.kit import (
    Character,
    Dice,
    Fields,
    Item,
    Joined,
    Phrase,
    Refusal,
    Secret,
    Stored,
    Table,
    Vocabulary,
    in_language,
    msg,
    parse,
    public,
    read_data,
    term,
    words,
)
from mcp_server.rules.common.counted_names import with_count
from mcp_server.rules.common.gear import supplies
from mcp_server.rules.common.gear.coins import MOST_COINS, coins_of, set_coins
from mcp_server.rules.dungeon_world import gear
from mcp_server.rules.dungeon_world.combat.damage import base_damage
from mcp_server.rules.dungeon_world.combat.weapons import best_weapon
from mcp_server.rules.dungeon_world.content.library import DATA
from mcp_server.rules.dungeon_world.sheet import RULES, sheet_of
from mcp_server.story.tables import ROLL

MOST_ROLLS = 10
TAGS = Vocabulary.of("dw_treasure_tag", "tag")

_DICE = re.compile(r"(?:[bw]\[)?\d*[dw]\d+\]?(?: ?[-+] ?\d*[dw]?\d+)*", re.IGNORECASE)
_WORTH = re.compile(r"([0-9]{1,7}) (?:coins|Münzen)")


class Searched(Stored):
    times: int = 0


@dataclass
class _Owner:
    name: str = ""
    keys: list[str] = field(default_factory=list)
    """Under which the rolls are counted: one for each of a group."""
    sheet: Character | None = None
    die: Dice | None = None
    tags: set[str] = field(default_factory=set)


def worth(tag: str) -> int | None:
    """Of a tag such as "120 coins"."""
    return int(match[1]) if (match := _WORTH.fullmatch(tag)) else None


def roll_treasure(table: Table, target: str | None) -> None:
    finder, target = _finder(table, target or "")
    owner, data = _owner(table, target or _latest_foe(table)), read_data(DATA / "treasure.toml")
    if not target and owner.sheet and owner.sheet.is_standing:
        # Nobody said that this foe carries it.
        owner.sheet = None
    dice, finds = _dice(owner), list[tuple[int, Item | None]]()
    for at in range(MOST_ROLLS):
        label = term("ready_table", "treasure")
        total = table.roll(owner.sheet, ROLL, dice, label=label, boostable=False, main=not at)
        row = data["rows"][min(max(total, 1), len(data["rows"])) - 1]
        finds.append(_find(table, owner, row))
        if not row.get("again"):
            break
    finds += [_find(table, owner, row) for tag, row in data["by_tag"].items() if tag in owner.tags]
    table.conclude("done")
    _count_the_roll(table, owner)
    _hand_out(table, owner, finder, sum(coins for coins, _ in finds), [item for _, item in finds if item])


def _finder(table: Table, target: str) -> tuple[Character | None, str]:
    """The player character among the words, and the rest of them."""
    parts, roster = target.split(","), table.roster
    for part in parts:
        named = [] if _DICE.fullmatch(part.strip()) or TAGS.find(part) else roster.vocabulary.matches(part)
        if len(named) == 1 and named[0] in roster.players and words(part)[0] in words(roster.names[named[0]]):
            return table.by_id(named[0]), ",".join(each for each in parts if each is not part).strip()
    return None, target


def _latest_foe(table: Table) -> str:
    foe = next((each for each in reversed(table.everyone()) if each.side == "foes" and not each.is_pc), None)
    if foe:
        table.advise(msg("dw-treasure-of-latest", name=foe))
    return foe.name if foe else ""


def _owner(table: Table, target: str) -> _Owner:
    """From a name, a die and tags, in any order and with commas between them."""
    if table.roster.vocabulary.find(target) and not _DICE.fullmatch(target):
        return _named(table, target)
    parts = [part.strip() for part in re.split("[,;()]", target) if part.strip()]
    if len(parts) == 1 and (match := _DICE.match(target)) and target[match.end() :].startswith(" "):
        parts = [match[0], target[match.end() :].strip()]
    dice = [part for part in parts if _DICE.fullmatch(part)]
    names = [part for part in parts if part not in dice and not TAGS.find(part)]
    if len(names) > 1 or len(dice) > 1 or not (names or dice):
        raise Refusal(msg("dw-whose-treasure"))
    owner = _named(table, names[0]) if names else _Owner(dice[0])
    owner.die = parse(dice[0]) if dice else owner.die
    owner.tags |= set(filter(None, map(TAGS.find, parts)))
    return owner


def _named(table: Table, name: str) -> _Owner:
    from mcp_server.rules.dungeon_world.monsters import find_monster

    ready = find_monster(name, table.settings.language)
    try:
        group = table.several(name, with_dead=True)
    except Refusal as unknown:
        if not ready or table.roster.vocabulary.matches(name):
            raise Refusal(Joined([unknown.reason, msg("dw-whose-treasure")], " ")) from None
        group = []
    # "Goblin" is the book's goblin, and no short form of the Goblin Orkaster at the table.
    if ready and not any(_is_called(each, name, ready.name) for each in group):
        die = _bare(parse(ready.damage)) if ready.damage else None
        return _Owner(ready.name, [ready.id], None, die, set(filter(None, map(TAGS.find, ready.tags))))
    if not group or any(each.is_pc for each in group):
        raise Refusal(msg("dw-whose-treasure"))
    first = group[0]
    die = None if sheet_of(first).harmless else _bare(base_damage(table, first, best_weapon(first)))
    tags = set(filter(None, map(TAGS.find, first.tags)))
    return _Owner(first.name, [each.id for each in group], first, die, tags)


def _is_called(character: Character, *names: str) -> bool:
    own = Vocabulary("name", {"own": [character.name, character.name.rstrip("0123456789 ")]})
    return any(map(own.find, names))


def _bare(damage: Dice) -> Dice | None:
    """The die alone: a bonus or a better of two is skill, and no wealth."""
    return parse(f"1d{max(damage.sides)}") if damage.sides else None


def _dice(owner: _Owner) -> Dice:
    dice = owner.die
    if dice is None:
        raise Refusal(msg("dw-treasure-needs-die", name=public(owner.name)))
    if "hoarder" in owner.tags:
        dice = parse(f"b[2d{max(dice.sides)}]") + dice.modifier
    return sum((parse("1d4") for tag in ("lord", "ancient") if tag in owner.tags), dice)


def _find(table: Table, owner: _Owner, row: Fields) -> tuple[int, Item | None]:
    def rolled(key: str, label: Phrase) -> int:
        return table.roll(owner.sheet, ROLL, row[key], label=label, boostable=False) if key in row else 0

    coins = rolled("coins", term("dw_bonus", "coins"))
    if "name" not in row:
        return coins, None
    count, value = rolled("count", msg("how-many-phrase")), rolled("worth", msg("dw-worth-phrase"))
    tags = [*row.get("tags", ()), *[f"{value} coins"] * bool(value)]
    tags += [f"{row['weight']} weight"] if "weight" in row else []
    return coins, Item(name=in_language(row["name"], table.settings.language), count=count or 1, tags=tags)


def _count_the_roll(table: Table, owner: _Owner) -> None:
    records = [table.entity(f"{RULES}:searched:{key}", Searched) for key in owner.keys]
    for record in records:
        record.times += 1
    if (times := max((record.times for record in records), default=0)) > 1:
        table.say(msg("dw-treasure-again", name=public(owner.name), times=public(times)))


def _hand_out(table: Table, owner: _Owner, finder: Character | None, coins: int, items: list[Item]) -> None:
    listed = [*([msg("dw-coins-phrase", count=public(coins))] if coins else []), *map(_described, items)]
    found = msg("dw-treasure", name=public(owner.name), finds=Joined(listed, "; "))
    sheet = finder or owner.sheet
    # What a monster on its feet has is not found yet.
    table.say(Secret(found) if sheet and sheet.is_standing and not sheet.is_open else found)
    if sheet is None:
        table.advise(msg("dw-treasure-to-add"))
        return
    set_coins(table, sheet, min(MOST_COINS, coins_of(table, sheet) + coins))
    for item in items:
        supplies.stow(sheet, item)
    if finder:
        gear.tell_of_overload(table, finder)
    elif sheet.is_standing:
        table.advise(msg("dw-treasure-to-hand-over", name=sheet))
    else:
        table.advise(msg("dw-treasure-to-loot", name=sheet))


def _described(item: Item) -> Phrase:
    name = with_count(item.count, item.name)
    value = next(filter(None, map(worth, item.tags)), None)
    if value is None:
        return name
    return msg("dw-valuable-phrase", name=public(name), count=public(item.count), coins=public(value))

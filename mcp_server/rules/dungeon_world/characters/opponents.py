"""A new NPC's sheet: from the roster, from its tags or from a stat block.

`monsters` is imported late, since a game with none of these three never needs it.
"""

from typing import TYPE_CHECKING

from mcp_server.kit import Character, Joined, NewCharacter, Table, msg, secret
from mcp_server.rules.dungeon_world.arguments import NewAdventurer
from mcp_server.rules.dungeon_world.content import terms
from mcp_server.rules.dungeon_world.followers import making
from mcp_server.rules.dungeon_world.sheet import RULES, Rulings, assume_hp, sheet_of

if TYPE_CHECKING:
    from mcp_server.rules.dungeon_world.monsters import Monster


def ready_opponent(table: Table, name: str) -> str | None:
    sheets: list[NewCharacter] = getattr(table.command, "characters", [])
    if making.is_a_kind_of_follower(table, name):
        return name
    meant = [new for new in sheets if name in (new.template or new.name)]
    if meant and all(map(_needs_no_roster, meant)):
        return None
    from mcp_server.rules.dungeon_world.monsters import find_monster

    monster = find_monster(name, table.settings.language)
    return monster.name if monster else None


def _needs_no_roster(new: NewCharacter) -> bool:
    has_numbers = new.hp is not None and new.damage is not None and new.armor is not None
    return not new.template and (has_numbers or bool(getattr(new, "stat_block", None)))


def fill_sheet(table: Table, npc: Character, new: NewAdventurer) -> None:
    sheet = sheet_of(npc)
    monster = _pasted(table, npc, new) if new.stat_block else _monster(new, table.settings.language)
    sheet.monster_moves = list(new.picks or (monster.moves if monster else sheet.monster_moves))
    if monster:
        _become(npc, monster)
    if monster and monster.instinct:
        attack = Joined([npc.damage, *map(terms.tag, sheet.attack_tags)])
        event = msg(
            "dw-new-monster",
            name=secret(monster.name),
            attack=secret(attack if attack.parts else msg("moves-none-phrase")),
            instinct=secret(monster.instinct.rstrip(".")),
            moves=secret(Joined(sheet.monster_moves or [msg("moves-none-phrase")], "; ")),
        )
        table.say(event)
    if not npc.max_hp and npc.rules == RULES:
        assume_hp(npc, table.numbers(Rulings).npc_hp)
        if not (sheet.hireling or sheet.companion):  # The book gives them none.
            table.say(msg("dw-hp-assumed", name=new, hp=secret(npc.hp)))


def _pasted(table: Table, npc: Character, new: NewAdventurer) -> "Monster | None":
    from mcp_server.rules.common.pasted.block_kinds import rules_of_block
    from mcp_server.rules.common.pasted.unplaced import say_noted
    from mcp_server.rules.dungeon_world.monsters import read_pasted

    if not new.stat_block or rules_of_block(new.stat_block) != RULES:
        return None
    reading = read_pasted(new.stat_block)
    if reading.hp_left and reading.monster.hp and not npc.max_hp:
        npc.hp, npc.max_hp = reading.hp_left, reading.monster.hp
    say_noted(table, reading.noted)
    return reading.monster


def _monster(new: NewAdventurer, language: str) -> "Monster | None":
    if not (new.template or (new.tags and not (new.hp and new.damage))):
        return None
    from mcp_server.rules.dungeon_world import monsters

    listed = monsters.find_monster(new.template, language) if new.template else None
    if not (new.tags and monsters.has_builder_tags(new.tags)):
        return listed
    built = monsters.build_monster(new.name, new.tags)
    return built.model_copy(update={"instinct": listed.instinct, "moves": listed.moves}) if listed else built


def _become(npc: Character, monster: "Monster") -> None:
    """What the call gave stands."""
    sheet = sheet_of(npc)
    sheet.instinct, sheet.qualities = monster.instinct, list(monster.qualities)
    npc.tags = list(dict.fromkeys([*monster.tags, *npc.tags]))
    npc.armor = monster.armor if npc.armor is None else npc.armor
    if npc.damage is None and not any(item.damage for item in npc.gear):
        npc.damage, sheet.harmless = monster.damage, monster.damage is None
        sheet.attack, sheet.attack_tags = monster.attack, list(monster.attack_tags)
    if monster.hp:
        assume_hp(npc, monster.hp)

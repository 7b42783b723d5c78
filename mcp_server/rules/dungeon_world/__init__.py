"""Dungeon World. Described in docs/games/dungeon-world.md."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import Any, cast

from pydantic import BaseModel

from mcp_server.kit import (
    Book,
    Calls,
    Character,
    Command,
    Fields,
    NewCharacter,
    Phrase,
    Purse,
    RuleSet,
    Sheets,
    Table,
    Term,
    Tool,
    Topic,
    Track,
    WordKind,
    news,
)
from mcp_server.rules.common.abilities import ABILITIES, STATS
from mcp_server.rules.common.moves.arguments import HoldOptions, SpendHold
from mcp_server.rules.common.moves.scenes import Fights
from mcp_server.rules.dungeon_world import gear, known_words, lookup, scenes
from mcp_server.rules.dungeon_world.arguments import MoveOptions, NewAdventurer, UpdateAdventurer
from mcp_server.rules.dungeon_world.characters import creation, editing, level_up, opponents, showing
from mcp_server.rules.dungeon_world.characters.belongings import Belongings
from mcp_server.rules.dungeon_world.combat.applied_damage import AppliedDamage
from mcp_server.rules.dungeon_world.content import library, packs, terms
from mcp_server.rules.dungeon_world.corrections import CORRECTIONS
from mcp_server.rules.dungeon_world.followers import editing as follower_edits
from mcp_server.rules.dungeon_world.followers.showing import topics as follower_topics
from mcp_server.rules.dungeon_world.moves import gm_only, offers, players_only, spending, tool
from mcp_server.rules.dungeon_world.sheet import RULES, Rulings, conditions, sheet_of
from mcp_server.rules.dungeon_world.world import fronts, treasure
from mcp_server.rules.dungeon_world.world.steadings.tagging import NOTE_STEADING, NoteSteading


class _Sheets(Sheets):
    def fill(self, table: Table, character: Character, new: NewCharacter) -> None:
        creation.fill_sheet(table, character, cast(NewAdventurer, new))

    def vitals(self, table: Table, character: Character) -> Fields:
        return showing.vitals(table, character)

    def describe(self, table: Table, character: Character) -> Fields:
        return showing.describe(table, character)

    def purse(self, character: Character) -> Purse:
        return sheet_of(character)


class _Book(Book):
    def topics(self, table: Table) -> Iterable[Topic]:
        return chain(lookup.topics(table), follower_topics())

    def pack_tables(self) -> Mapping[str, type[BaseModel]]:
        return lookup.PACK_TABLES

    def ready_opponent(self, table: Table, name: str) -> str | None:
        return opponents.ready_opponent(table, name)

    def habitats(self, table: Table) -> Mapping[Term, Sequence[tuple[str, str]]]:
        from mcp_server.rules.dungeon_world.monsters.roster import habitats

        return habitats(table.settings.language)

    def roll_table(self, table: Table, key: str, target: str | None) -> bool:
        if key == "treasure":
            treasure.roll_treasure(table, target)
        return key == "treasure"

    def roll_tag(self, table: Table, name: str) -> str | None:
        if stat := STATS.find(name):
            return stat
        common = library.names("move", library.common_moves(table)).find(name)
        rolled = {} if common else {key: move for key, move in library.all_moves(table).items() if move.roll}
        return common or library.names("move", rolled).find(name)

    def knows(self, table: Table, kind: WordKind, word: str) -> bool:
        return known_words.knows(table, kind, word)

    def name_of(self, table: Table, key: str) -> Term | None:
        return terms.stored(table, key)

    def explain(self, table: Table, key: str) -> Phrase | None:
        return lookup.explain(table, key)


class _Calls(Calls):
    def takes_over(self, command: Command) -> Tool[Any] | None:
        if isinstance(command, SpendHold) and (command.move or spending.wants_enemy_move(command)):
            return spending.SPEND_HOLD
        if isinstance(command, fronts.TickDanger):
            return fronts.TICK_DANGER
        if isinstance(command, NoteSteading) and command.tags:
            return NOTE_STEADING
        return None

    def reserved_for_the_gm(self, table: Table, command: Command) -> str | None:
        return gm_only.reserved_for_the_gm(table, command)

    def answers_in_advance(self, table: Table, command: Command) -> str | None:
        return players_only.answers_in_advance(table, command)

    def can_be_demanded(self, table: Table, command: Command) -> bool:
        return players_only.can_be_demanded(table, command)


def _notice(table: Table, heard: news.News) -> None:
    match heard:
        case news.Edited(character, command):
            editing.update(table, character, cast(UpdateAdventurer, command))
        case news.Healed(character):
            follower_edits.healed(character)
        case news.Received(character, giver, coins):
            follower_edits.received(table, character, giver, coins)
            gear.tell_of_overload(table, character)
        case news.LevelChanged(character, old_level):
            level_up.owe_advances(table, character, old_level)
        case news.Leaving(character):
            editing.forget(table, character)
        case news.SceneEnding(rules) if rules == RULES:
            scenes.fight_ends(table)
        case news.FreePlay():
            scenes.free_play_begins(table)
        case news.TimePassing(seconds, command):
            scenes.time_passes(table, seconds, command)


DUNGEON_WORLD = RuleSet(
    id=RULES,
    aliases=("Dungeon World", "DW", "moves"),
    tools=(tool.TRIGGER_MOVE,),
    extensions=(
        NewAdventurer,
        UpdateAdventurer,
        SpendHold,
        MoveOptions,
        HoldOptions,
        fronts.TickDanger,
        NoteSteading,
    ),
    guide=(
        "Dungeon World has no turns: describe, ask what the players do, and call trigger_move when their "
        "action meets a move's trigger. Only players roll. On a miss, or when a threat is ignored, make a GM "
        "move; deal a monster's damage with apply_damage and `source`. Let players pick their own options, "
        "and offer Aid and hold before the next action. Record what Spout Lore establishes with note. When a "
        "fight is over, set_scene free."
    ),
    version=2,
    corrections=CORRECTIONS,
    stats=ABILITIES,
    tracks=tuple(Track(key, is_drawn=True) for key in ("ammo", "rations", "coins", "preparation")),
    conditions=conditions,
    scene_kinds=("fight",),
    sheet_fields=("class_", "stat_block", "bonds"),
    roll_names={"move": ("Spielzug",)},
    numbers=Rulings,
    sheets=_Sheets(),
    edits=editing,
    gear=Belongings(),
    wounds=AppliedDamage(),
    scenes=Fights(),
    book=_Book(),
    calls=_Calls(),
    notice=_notice,
    offers=offers.standing,
    reactions=offers.reactions,
    load_pack=packs.load,
)

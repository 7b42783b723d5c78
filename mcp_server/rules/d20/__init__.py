"""d20 horror, with called shots. Described in docs/games/d20.md."""

from collections.abc import Sequence

from mcp_server.kit import (
    Calls,
    Character,
    Command,
    Damage,
    Dice,
    Feat,
    Fields,
    NewCharacter,
    RescueDice,
    RuleSet,
    Sheets,
    Table,
    Track,
    Wounds,
    msg,
    news,
)
from mcp_server.rules.common.abilities import ABILITIES
from mcp_server.rules.d20 import aptitudes, library, own_gear
from mcp_server.rules.d20.arguments import (
    ATTACKS,
    D20Gear,
    D20Options,
    D20Participant,
    NewD20Character,
    RollD20,
)
from mcp_server.rules.d20.catalogue import D20Numbers
from mcp_server.rules.d20.characters import creating, editing, levelling, showing
from mcp_server.rules.d20.combat import initiative, rescue_armor, scenes, weapons
from mcp_server.rules.d20.combat.fight import ROUND_SECONDS
from mcp_server.rules.d20.corrections import CORRECTIONS
from mcp_server.rules.d20.health import harm, hit_points, passing_time, peril
from mcp_server.rules.d20.health.conditions import CONDITIONS, HEAD_WOUND
from mcp_server.rules.d20.lookup import D20Book
from mcp_server.rules.d20.offers import standing_offers
from mcp_server.rules.d20.sheet import RULES
from mcp_server.rules.d20.tools import APPLY_CALLED_SHOT, ROLL_D20


class _Sheets(Sheets):
    def fill(self, table: Table, character: Character, new: NewCharacter) -> None:
        assert isinstance(new, NewD20Character)
        creating.fill_sheet(table, character, new)
        initiative.arrive(table, character)

    def vitals(self, table: Table, character: Character) -> Fields:
        return showing.vitals(character)

    def describe(self, table: Table, character: Character) -> Fields:
        return showing.describe(table, character)

    def aptitude(self, table: Table, character: Character, feat: Feat) -> int:
        return aptitudes.aptitude(table, character, feat)

    def pace(self, table: Table, character: Character) -> float | None:
        return aptitudes.pace(table, character)


class _Wounds(Wounds):
    def damage_dice(self, table: Table, attackers: Sequence[Character]) -> Dice:
        if len(attackers) > 1:
            return super().damage_dice(table, attackers)
        return weapons.choose_weapon(table, attackers[0], None).damage

    def take_damage(self, table: Table, target: Character, damage: Damage) -> None:
        harm.take_damage(table, target, damage)

    def heal(self, table: Table, target: Character, amount: int) -> None:
        hit_points.heal(target, amount)

    def hp_changed(self, table: Table, character: Character) -> None:
        hit_points.settle_status(character)


class _Calls(Calls):
    def reserved_for_the_gm(self, table: Table, command: Command) -> str | None:
        """An attack takes no `dc` but its target's armor class, which a player could find by trying."""
        return "dc" if isinstance(command, RollD20) and command.dc and command.roll in ATTACKS else None

    def answers_in_advance(self, table: Table, command: Command) -> str | None:
        return "on_20" if isinstance(command, RollD20) and command.on_20 else None

    def can_be_demanded(self, table: Table, command: Command) -> bool:
        return isinstance(command, RollD20) and command.roll in ("save", "sanity", "skill", "ability")


def _notice(table: Table, heard: news.News) -> None:
    match heard:
        case news.Edited(character, command):
            editing.after_edit(table, character, command)
        case news.LevelChanged(character, old_level):
            levelling.level_changed(table, character, old_level)
        case news.Healed(character):
            character.end_condition(HEAD_WOUND)
        case news.Leaving(character):
            scenes.leave(table, character)
        case news.SceneEnding(rules, goes_on) if rules == RULES:
            scenes.end_fight(table, goes_on=goes_on)
        case news.SceneEnding(goes_on=False):
            passing_time.play_out_peril(table)
        case news.TimePassing(_, command):
            passing_time.pass_time(table, command.seconds or (command.rounds or 0) * ROUND_SECONDS)
        case news.ClockMoved(since):
            passing_time.suffer_meanwhile(table, since)


D20 = RuleSet(
    id=RULES,
    aliases=("W20", "Cthulhu", "Cthulhu d20"),
    tools=(ROLL_D20, APPLY_CALLED_SHOT),
    extensions=(NewD20Character, D20Gear, D20Participant, D20Options),
    guide=(
        "d20 horror: investigators are frail, so let dread build before a fight. Use roll_d20 for skills, "
        'saves and Sanity (actor "party" for everyone). In a fight a player\'s turn is one roll_d20, and '
        "advance with npc_turns plays the rest. On a natural 20 ask the player: confirm, or "
        "apply_called_shot. When a result offers rescue dice, end your reply with that question. Let the "
        "dying be treated before you end a fight, because ending it plays their fate out."
    ),
    version=2,
    corrections=CORRECTIONS,
    conditions=lambda table: CONDITIONS,
    stats=ABILITIES,
    tracks=(Track("sanity", maximum="max_sanity", is_drawn=True),),
    scene_kinds=("fight",),
    has_turns=True,
    round_seconds=ROUND_SECONDS,
    sheet_fields=("d20", "stat_block"),
    roll_names={
        "skill": ("Fertigkeit",),
        "save": ("saving throw", "Rettungswurf"),
        "ability": ("Attribut",),
        "sanity": ("SAN", "Stabilität"),
        "confirm": ("confirmation", "critical", "Bestätigung"),
        "stabilize": ("stabilise", "Stabilisieren"),
        "wake": ("Erwachen",),
        "duration": ("rounds", "Dauer"),
        "sanity_loss": ("loss", "SAN loss", "Stabilitätsverlust", "Verlust"),
        "sanity_gain": ("Stabilitätsgewinn",),
        "hit_points": ("hp", "Trefferpunkte", "TP"),
        "insanity": ("Wahnsinn",),
        "tiebreak": ("Stechen",),
    },
    numbers=D20Numbers,
    rescue_dice=RescueDice(armor=rescue_armor),
    sheets=_Sheets(),
    edits=editing.D20Edits(),
    gear=own_gear.D20Belongings(),
    wounds=_Wounds(),
    scenes=scenes.Fights(),
    book=D20Book(),
    calls=_Calls(),
    notice=_notice,
    load_pack=library.load_pack,
    peril=peril,
    defending=msg("d20-how-to-defend"),
    offers=standing_offers,
)

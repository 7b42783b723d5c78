"""Fights, races and chases on a clock of initiative points. See docs/games/initiative.md."""

import typing
from collections.abc import Sequence

from mcp_server.kit import (
    Advance,
    Book,
    Calls,
    Cast,
    Character,
    Command,
    Damage,
    Dice,
    Edits,
    Fields,
    Item,
    NewCharacter,
    Phrase,
    Pressure,
    Refusal,
    RuleSet,
    Scenes,
    SetScene,
    Sheets,
    Standing,
    Table,
    Term,
    Topic,
    Track,
    WordKind,
    Wounds,
    adjusted,
    fold,
    glossary,
    in_language,
    msg,
    news,
    public,
    term,
)
from mcp_server.rules.common import packs
from mcp_server.rules.common.abilities import ABILITIES
from mcp_server.rules.common.fights import options
from mcp_server.rules.common.gear.consumables import Consumables
from mcp_server.rules.initiative import (
    arguments,
    carrying,
    catalogue,
    known_words,
    lookup,
    making,
    offers,
    resting,
    sheet,
    showing,
    up_next,
)
from mcp_server.rules.initiative.arguments import (
    FARTHEST,
    HIGHEST_VALUE,
    LATEST_COUNTER,
    ChooseDefence,
    Entrant,
    NewFigure,
    ResolveAction,
    SetTrack,
    TimedGear,
)
from mcp_server.rules.initiative.chase import lining_up, progress
from mcp_server.rules.initiative.clock import advancing, counters, starting
from mcp_server.rules.initiative.combat import pressure, weapons
from mcp_server.rules.initiative.corrections import CORRECTIONS
from mcp_server.rules.initiative.names import ACTIONS, MANOEUVRES, REACTIONS, SKILLS, VALUES
from mcp_server.rules.initiative.resolve_action import RESOLVE_ACTION
from mcp_server.rules.initiative.rulings import RULES, Rulings
from mcp_server.rules.initiative.sheet import Sheet


class _Sheets(Sheets):
    def fill(self, table: Table, character: Character, new: NewCharacter) -> None:
        making.fill(table, character, typing.cast(NewFigure, new))

    def vitals(self, table: Table, character: Character) -> Fields:
        return showing.vitals(table, character)

    def describe(self, table: Table, character: Character) -> Fields:
        return showing.character_sheet(table, character)


def _is_fighting(table: Table, character: Character) -> bool:
    return counters.is_on(table, character) and table.scene.kind == "fight"


def _may_mount(table: Table, character: Character) -> bool:
    return counters.is_on(table, character) and options.is_on(table, "common_sense")


def _correct_counter(table: Table, character: Character, written: str) -> None:
    now = counters.of(table).time
    ip = adjusted(counters.counter(table, character), written, "counter", 0, now + LATEST_COUNTER)
    if ip < now:
        raise Refusal(msg("ini-counter-in-the-past", ip=public(ip), now=public(now)))
    counters.set_counter(table, character, ip)
    progress.move_on(table)


class _Edits(Edits):
    settable: Sequence[str] = (*VALUES.ids, "reaction", "habit")

    def set_field(self, table: Table, character: Character, field: str, value: str) -> bool:
        own = character.block(Sheet)
        if name := VALUES.find(field):
            own.values[name] = adjusted(sheet.value(table, character, name), value, name, 1, HIGHEST_VALUE)
        elif fold(field) in ("reaction", "reaktion"):
            own.reaction = REACTIONS.resolve(value)
        elif fold(field) in ("habit", "gewohnheit"):
            own.habit = None if REACTIONS.find(value) == "none" else MANOEUVRES.resolve(value)
        elif fold(field) == "position" and _is_fighting(table, character):
            figure = character.block(counters.Figure)
            figure.position = adjusted(figure.position or 0, value, "position", -FARTHEST, FARTHEST)
            figure.is_place_guessed = False
        elif fold(field) in ("counter", "zahler") and _is_fighting(table, character):
            _correct_counter(table, character, value)
        elif fold(field) in ("mount", "reittier") and _may_mount(table, character):
            lining_up.put_in_the_saddle(table, character, value)
            progress.move_on(table)
        else:
            return False
        return True


class _Gear(Consumables):
    def complete(self, table: Table, character: Character, item: Item) -> None:
        making.complete_own_item(table, character, item)


class _Wounds(Wounds):
    def damage_dice(self, table: Table, attackers: Sequence[Character]) -> Dice:
        if len(attackers) > 1:
            return super().damage_dice(table, attackers)
        return weapons.damage_dice(table, attackers[0], weapons.first(table, attackers[0]))

    def take_damage(self, table: Table, target: Character, damage: Damage) -> None:
        # Armor keeps off nothing that a toughness check is against.
        is_endured = (
            isinstance(table.command, ResolveAction) and ACTIONS.find(table.command.action) == "toughness"
        )
        amount = damage.amount - (0 if is_endured else sheet.armor_against(table, target, damage.tags))
        sheet.wound(target, amount)
        if amount <= 0 < damage.amount:
            table.say(msg("ini-armor-holds", name=target))
            table.advise(msg("ini-how-to-pass-armor"))
        elif 0 < amount < damage.amount:
            table.say(msg("ini-armor-takes-off", name=target, count=target.own(damage.amount - amount)))
        progress.move_on(table)

    def hp_changed(self, table: Table, character: Character) -> None:
        super().hp_changed(table, character)
        progress.move_on(table)


class _Scenes(Scenes):
    def start(self, table: Table, command: SetScene, cast: Cast) -> None:
        starting.start(table, typing.cast(SetTrack, command), typing.cast(arguments.Cast, cast))

    def advance(self, table: Table, command: Advance) -> None:
        advancing.advance(table, command)

    def describe(self, table: Table) -> Fields:
        return showing.scene(table)

    def pressure(self, table: Table, attacker: Character, target: Character) -> Pressure:
        return pressure.pressure(table, attacker, target)

    def up_next(self, table: Table) -> Phrase | None:
        return up_next.up_next(table)

    def standing(self, table: Table) -> Standing:
        return showing.standing(table)


class _Book(Book):
    def topics(self, table: Table) -> Sequence[Topic]:
        return lookup.all_topics(table)

    def ready_opponent(self, table: Table, name: str) -> str | None:
        found = catalogue.opponent(table, name)
        return in_language(found.name, table.settings.language) if found else None

    def knows(self, table: Table, kind: WordKind, word: str) -> bool:
        return known_words.knows(table, kind, word)

    def name_of(self, table: Table, key: str) -> Term | None:
        return next((term(kind, key) for kind in ("ini_value", "manoeuvre") if key in glossary(kind)), None)

    def roll_tag(self, table: Table, name: str) -> str | None:
        return VALUES.find(name) or MANOEUVRES.find(name)


class _Calls(Calls):
    def can_be_demanded(self, table: Table, command: Command) -> bool:
        return isinstance(command, ResolveAction) and ACTIONS.find(command.action) in SKILLS


def _notice(table: Table, heard: news.News) -> None:
    match heard:
        case news.Leaving(character) if counters.is_on(table, character):
            counters.leave(table, character)
            table.scene.participants.remove(character.id)
            progress.move_on(table)
        case news.Edited(character):
            carrying.take_note(table, character)
        case news.TimePassing(seconds):
            resting.pass_time(table, seconds)
        case news.SceneEnding(rules, goes_on) if rules == RULES:
            starting.end(table, goes_on=goes_on)


INITIATIVE = RuleSet(
    id=RULES,
    aliases=("tick", "ticks"),
    version=2,
    corrections=CORRECTIONS,
    tools=(RESOLVE_ACTION,),
    extensions=(NewFigure, TimedGear, Entrant, SetTrack, ChooseDefence),
    guide=(
        "Time runs in initiative points (IP): the lowest counter acts and adds its action's delay, and every "
        "result names who is up. Ask a player for the action and any combat dice, then call resolve_action; "
        "when NPCs are up, call advance with npc_turns. When an attack threatens a player character, tell "
        "only that and the number of blue dice, ask how they defend, and answer with choose. For a chase or "
        "race, call set_scene with roles and a track; describe the gap and what lies ahead, and turn what "
        "the player says into one of the open manoeuvres."
    ),
    stats=ABILITIES,
    tracks=(
        Track("counter", is_open=True),
        Track("position", is_open=True, called=showing.position_called),
        Track("fatigue", is_open=True, is_drawn=True),
        Track("white_dice", is_drawn=True),
        Track("red_dice", is_drawn=True),
    ),
    scene_kinds=("fight", "chase", "race"),
    has_turns=True,
    round_seconds=3,
    sheet_fields=("initiative", "gear.delay"),
    roll_names={"parry": ("Parade",), "dodge": ("Ausweichen",), "block": ("Blocken",)},
    numbers=Rulings,
    simulated_by_default=True,
    sheets=_Sheets(),
    edits=_Edits(),
    gear=_Gear(),
    wounds=_Wounds(),
    scenes=_Scenes(),
    book=_Book(),
    calls=_Calls(),
    notice=_notice,
    load_pack=packs.loader(catalogue.GEAR_SHELF, catalogue.OPPONENT_SHELF),
    defending=msg("ini-how-to-defend"),
    offers=offers.offers,
)

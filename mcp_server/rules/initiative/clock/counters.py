"""The clock of initiative points: counters, whose turn it is, and the passing of time."""

import math
from collections.abc import Iterator
from itertools import groupby
from typing import Literal

from pydantic import Field

from mcp_server.kit import Block, Character, Table, countdown, join_scene
from mcp_server.rules.common.fights import conditions, fitness
from mcp_server.rules.common.fights.conditions import SURRENDERED
from mcp_server.rules.initiative import carrying, hindrances, making, sheet
from mcp_server.rules.initiative.rulings import RULES, rulings

IP_PER_SECOND = 4


class Figure(Block):
    """A character's part in the running scene."""

    counter: int | None = None
    position: int | None = None
    """In a fight. A runner's position is in its leg."""
    is_place_guessed: bool = False
    white: int = 0
    haste_owed: int = 0
    """Red dice on the next check of an action or reaction."""
    feinted: int = 0
    """Red dice on the next check of an action."""
    reacted: bool = False
    may_step: bool = False
    """It has just dodged."""
    has_aimed: bool = False
    moved: bool = False
    exposed: Literal["running", "balancing"] | None = None
    sidelined: bool = False
    """Standing, but without turns, like a quarry that is caught."""
    is_sent_off: bool = False
    """It flees because the GM said so."""
    foe: str | None = None

    @classmethod
    def key(cls) -> str:
        return "initiative_figure"


class Clock(Block):
    time: int = 0
    counters: dict[str, int] = Field(default_factory=dict)
    """In the order of joining. A copy of the figures' own, so that finding who is up loads few sheets."""
    waiting: dict[str, str | None] = Field(default_factory=dict)
    """Who holds an action, and for whose turn."""

    @classmethod
    def key(cls) -> str:
        return RULES


def of(table: Table) -> Clock:
    return table.scene.block(Clock)


def ip_for(seconds: float) -> int:
    return math.ceil(seconds * IP_PER_SECOND)


def is_on(table: Table, character: Character) -> bool:
    return table.scene.rules == RULES and character.id in of(table).counters


def counter(table: Table, character: Character) -> int:
    """The clock carries along those who wait or lie on the ground."""
    clock = of(table)
    return max(clock.time, clock.counters.get(character.id, 0))


def set_counter(table: Table, character: Character, ip: int) -> None:
    character.block(Figure).counter = of(table).counters[character.id] = ip


def spend(table: Table, character: Character, ip: int) -> None:
    set_counter(table, character, counter(table, character) + ip)


def join(table: Table, character: Character, ip: int) -> None:
    join_scene(table, character)
    making.introduce(table, character)
    set_counter(table, character, ip)


def leave(table: Table, character: Character) -> None:
    clock = of(table)
    clock.counters.pop(character.id, None)
    clock.waiting.pop(character.id, None)
    character.blocks.pop(Figure.key(), None)


def stands_by(table: Table, character: Character) -> bool:
    """Nobody waits for it, and it acts only when it is called on."""
    is_aloof = (
        bool(character.tags) and table.scene.kind == "fight" and fitness.is_noncombatant(table, character)
    )
    return is_aloof or carrying.is_carried(table, character)


def has_turns(table: Table, character: Character) -> bool:
    if character.conditions and (
        conditions.has(character, SURRENDERED) or hindrances.is_helpless(table, character)
    ):
        return False
    return character.is_standing and not (character.block(Figure).sidelined or stands_by(table, character))


def fights_on(table: Table, character: Character) -> bool:
    """It may be stunned for now, but it is no bystander and no captive."""
    is_a_captive = fitness.can_act(character) and hindrances.is_helpless(table, character)
    return fitness.is_in_the_fight(character) and not (is_a_captive or stands_by(table, character))


def queue(table: Table) -> Iterator[Character]:
    """Those who will act and do not wait, in order."""
    clock = of(table)
    due = {key: max(ip, clock.time) for key, ip in clock.counters.items() if key not in clock.waiting}
    for _, tied in groupby(sorted(due, key=due.__getitem__), key=due.__getitem__):
        able = [each for each in map(table.by_id, tied) if has_turns(table, each)]
        if len(able) > 1:
            able.sort(key=lambda character: -sheet.value(table, character, "initiative"))
        yield from able


def waiters(table: Table) -> list[Character]:
    return [each for each in map(table.by_id, of(table).waiting) if has_turns(table, each)]


def up(table: Table) -> Character | None:
    first, waiting = next(queue(table), None), waiters(table)
    if first is None:
        return min(waiting, key=lambda waiter: counter(table, waiter), default=None)
    ready = (waiter for waiter in waiting if counter(table, waiter) <= counter(table, first))
    return next((waiter for waiter in ready if of(table).waiting[waiter.id] == first.id), first)


def may_act(table: Table, character: Character) -> bool:
    """Whether it is up, or holds an action and is ready to interrupt."""
    is_holding = character.id in of(table).waiting or stands_by(table, character)
    is_interrupting = is_holding and counter(table, character) == of(table).time
    return is_interrupting or (up(table) or character) is character


def next_time(table: Table) -> int:
    clock = of(table)
    for key in sorted(clock.counters, key=clock.counters.__getitem__):
        if key not in clock.waiting and has_turns(table, table.by_id(key)):
            return max(clock.time, clock.counters[key])
    return min((counter(table, waiter) for waiter in waiters(table)), default=clock.time)


def pass_to(table: Table, ip: int) -> None:
    clock, length = of(table), rulings(table).round
    rounds = ip // length - clock.time // length
    table.scene.clock += ip // IP_PER_SECOND - clock.time // IP_PER_SECOND
    clock.time = ip
    if rounds:
        for character in table.participants():
            countdown.rounds_pass(character, rounds)
            countdown.clock_reaches(character, table.scene.clock)

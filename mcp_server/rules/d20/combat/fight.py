"""The state of a fight: the order, the round, and what has been done in this turn."""

from typing import NamedTuple

from pydantic import Field

from mcp_server.kit import Block, Character, Controller, Stored, Table
from mcp_server.rules.common.fights import fitness
from mcp_server.rules.d20.sheet import RULES

ROUND_SECONDS = 6


class Fighter(Stored):
    id: str
    initiative: int | None = None
    flat_footed: bool = False
    surprised: bool = False
    """Loses the next turn."""
    placed: bool = True
    """False for someone drawn in as a target, whose first deed this round fixes their place."""
    is_late: bool = False
    """Added during the fight, and yet to act: `set_scene` may still roll their initiative."""
    readied: bool = False
    """May take one action out of turn, before the next turn."""
    watches: str | None = None
    """Until a run of NPC turns has stopped for the readied action: the awaited foe's id, or "" for any."""
    delays: bool = False
    foe: str | None = None
    """Who attacked them last."""
    checked_in: int | None = None
    """The round whose turn went into a check that costs no action. It may still be used, or passed over."""


class Turn(Stored):
    standard: int = 0
    moves: int = 0
    attacks: int = 0
    metres: float = 0


class Moment(NamedTuple):
    """The start of a turn. Moments compare in the order of time."""

    round: int
    place: int


class Fight(Block):
    order: list[Fighter] = Field(default_factory=list)
    round: int = 1
    place: int = 0
    turn: Turn = Field(default_factory=Turn)
    timed: list[str] = Field(default_factory=list)
    """Who has a condition that runs out, so that passing a turn loads no other sheet."""
    camps: dict[str, float] = Field(default_factory=dict)
    """Where a side stands on the line, in metres, if not at 0."""
    positions: dict[str, float] = Field(default_factory=dict)
    """By id, of those who stand apart from their side."""
    cover: list[float] = Field(default_factory=list)

    @classmethod
    def key(cls) -> str:
        return RULES

    @property
    def up(self) -> Fighter:
        return self.order[self.place]

    @property
    def now(self) -> Moment:
        return Moment(self.round, self.place)

    def after(self, moment: Moment) -> Moment:
        laps, place = divmod(moment.place + 1, len(self.order))
        return Moment(moment.round + laps, place)

    def place_of(self, character_id: str) -> int | None:
        return next((place for place, fighter in enumerate(self.order) if fighter.id == character_id), None)

    def fighter(self, character: Character) -> Fighter | None:
        return next((fighter for fighter in self.order if fighter.id == character.id), None)

    def watch(self, character: Character) -> None:
        if character.id not in self.timed:
            self.timed.append(character.id)


def running_fight(table: Table) -> Fight | None:
    fight = table.scene.block(Fight) if table.scene.rules == RULES else None
    return fight if fight and fight.order else None


def fight_of(table: Table, character: Character) -> Fight | None:
    return running_fight(table) if character.id in table.scene.participants else None


def holds_back(character: Character) -> bool:
    """An NPC that is disabled or out of the fight acts only when told to, and nobody waits for it."""
    is_aloof = character.is_standing and not fitness.is_in_the_fight(character)
    return character.controller is Controller.GM and (character.status == "disabled" or is_aloof)


def is_decided(table: Table, character: Character) -> bool:
    """Whether the character has foes in the scene, and none of them fights on."""
    foes = [other for other in table.participants() if other.side != character.side]
    return bool(foes) and all(holds_back(foe) or not fitness.is_in_the_fight(foe) for foe in foes)


def standing_foes(table: Table, character: Character) -> list[Character]:
    return [o for o in table.participants() if o.side != character.side and fitness.is_in_the_fight(o)]

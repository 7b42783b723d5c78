"""The figures that the rules leave to us. numbers.toml gives and explains them."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from mcp_server.kit import Content, DiceText, Numbers, Table

RULES = "initiative"

Count = Annotated[int, Field(ge=0, le=100)]
Positive = Annotated[int, Field(ge=1, le=1000)]
Pace = Annotated[float, Field(ge=0, le=10)]
ManoeuvreId = Literal[
    "sprint", "jump", "climb", "change_level", "duck_under", "balance", "throw_obstacle", "weave", "blend_in",
    "hide", "shortcut", "feint_direction", "shake_off", "disguise", "read_trail", "cut_off",
    "call_reinforcements", "wear_down",
]  # fmt: skip
AttemptId = Literal[
    "disarm", "trip", "shove", "grapple", "escape", "shield", "take_cover", "surrender", "drink", "rest",
    "reload", "stand_up", "pick_up", "aim", "drop_prone", "carry", "put_down",
    "tie_up", "mount", "dismount",
]  # fmt: skip
SketchedKind = Literal[
    "ditch", "hurdle", "wall", "slope", "barrier", "narrow", "crowd", "cover", "side_route", "way_up",
    "loose", "rough",
]  # fmt: skip


class Assumed(Content):
    hp: Positive
    attack: Count
    parry: Count
    dodge: Count
    speed: Positive
    other_values: Count
    weapon: str
    damage: DiceText
    unarmed_damage: DiceText
    delay: Positive
    range: Positive
    throwing_range: Positive


class FightDice(Content):
    cover: Count
    prone: Count
    grappled: Count
    prone_target: Count
    helpless_target: Count


class Shoving(Content):
    metres: Positive
    lost: Count


class Tactics(Content):
    most_dice: Annotated[int, Field(ge=0, le=5)]
    least_gain: Count
    least_chance: Count
    feint_worth: Count


class LostTime(Content):
    debris: Count
    feint: Count
    disguise: Count
    wrong_way: Count
    dead_end: Count
    shove: Count


class ChaseDice(Content):
    sprint_in_heavy_armor: Count
    rough_ground: Count
    duck_in_heavy_armor: Count
    balancing: Count
    shout: Count
    jam: Count
    wounds: Count
    local_knowledge: Count
    disguise: Count
    foresight: Count
    search: Count


class ChaseTactics(Content):
    least_chance: Count
    most_failures: Positive
    hopeless_gap: Positive


class MadeTracks(Content):
    length: Positive
    least_spacing: Positive
    most_spacing: Positive
    town: dict[SketchedKind, Count]
    wild: dict[SketchedKind, Count]


class ChaseNumbers(Content):
    lead: Positive
    lead_from_a_fight: Positive
    catch: Positive
    race_length: Positive
    out_of_sight: Count
    hiding_lead: Count
    shaking_lead: Count
    cut_off_gap: Count
    cut_off_reach: Count
    watching_gap: Pace
    mount_speed: Positive
    reinforcement_gap: Positive
    blockade_distance: Positive
    found_gap: Positive
    shortcut_pace: Pace
    best_shortcut_pace: Pace
    shaking_pace: Pace
    trail_pace: Pace
    wear_down_gap: Count
    wear_down_pace: Pace
    upper_level: Positive
    rough_ground: Positive
    search_rounds: Positive
    tiring_after_rounds: Count
    giving_up: Positive
    fall: DiceText
    lost: LostTime
    dice: ChaseDice
    delays: dict[ManoeuvreId, Positive]
    tactics: ChaseTactics
    made: MadeTracks


class Rulings(Numbers):
    rules = RULES
    file = Path(__file__).with_name("data") / "numbers.toml"

    round: Positive
    surprise: Count
    most_combat_dice: Annotated[int, Field(ge=0, le=20)]
    points_per_degree: Positive
    dodge_delay: Positive
    block_delay: Positive
    least_chance_to_react: Count
    reach: Positive
    longest_shot: Positive
    hours_to_heal: Annotated[int, Field(ge=1, le=10_000)]
    heavy_armor: Positive
    dodging: dict[Literal["thrown", "bow", "firearm"], Count]
    dice: FightDice
    hindrances: dict[str, Count]
    limbs: dict[str, Count]
    speeds: dict[str, Positive]
    attempts: dict[AttemptId, Positive]
    shove: Shoving
    tactics: Tactics
    assumed: Assumed
    chase: ChaseNumbers

    def dodging_penalty(self, kind: str) -> int:
        return next((dice for key, dice in self.dodging.items() if key == kind), 0)

    def delay_of(self, attempt: str) -> int:
        return next(delay for key, delay in self.attempts.items() if key == attempt)


def rulings(table: Table) -> Rulings:
    return table.numbers(Rulings)

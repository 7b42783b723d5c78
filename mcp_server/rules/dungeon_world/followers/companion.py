"""The animal companion's numbers, and what Command makes of them."""

from mcp_server.kit import Character, Table, Term, term
from mcp_server.rules.common.followers import led_by
from mcp_server.rules.dungeon_world.content.format import Perk
from mcp_server.rules.dungeon_world.followers import retinue
from mcp_server.rules.dungeon_world.followers.figures import figures
from mcp_server.rules.dungeon_world.sheet import class_of, sheet_of

MOVE, UNNATURAL, TRICK = "animal_companion", "unnatural_ally", "special_trick"
TRAINING_MOVES = ("well_trained", UNNATURAL)
AT_WORK, HURT = "companion", "companion_hurt"
CUNNING_MOVES = ("hunt_and_track", "discern_realities", "parley")
SOURCE = "companion/"
"""Begins the key of a perk that comes from a companion's sheet."""


def of(table: Table, ranger: Character) -> Character | None:
    """A living one before a dead one."""
    if MOVE not in sheet_of(ranger).moves or not table.roster.leaders:
        return None
    animals = [each for each in led_by(table, ranger) if sheet_of(each).companion]
    return min(animals, key=lambda each: each.status == "dead", default=None)


def from_moves(table: Table, animal: Character, figure: str) -> int:
    is_unnatural = animal.leader and UNNATURAL in sheet_of(table.by_id(animal.leader)).moves
    return figures().unnatural_ally.get(figure, 0) if is_unnatural else 0


def value(table: Table, animal: Character, figure: str) -> int:
    record = sheet_of(animal).companion
    is_hurt = animal.leader and table.by_id(animal.leader).condition(HURT)
    if record is None or (figure == "ferocity" and is_hurt):
        return 0
    return max(0, record.figures.get(figure, 0) + from_moves(table, animal, figure))


def special_trick(table: Table, ranger: Character) -> str | None:
    """The move that was learned through it, which stands next on the sheet."""
    moves, own = sheet_of(ranger).moves, class_of(table, ranger)
    learned = moves[moves.index(TRICK) + 1 :][:1] if TRICK in moves else []
    return next((key for key in learned if not (own and key in own.moves)), None)


def with_its_perks(table: Table, ranger: Character, perks: list[tuple[str, Perk]]) -> list[tuple[str, Perk]]:
    """Once the companion has a sheet, Command reads that and no longer the ranger's pick."""
    animal = of(table, ranger)
    if animal is None:
        return perks
    kept = [(key, perk) for key, perk in perks if key not in (MOVE, UNNATURAL)]
    if not retinue.is_at_hand(animal):
        trick = special_trick(table, ranger)
        return [(key, perk) for key, perk in kept if key != trick]
    when = (AT_WORK,)
    own = {
        "ferocity": Perk.model_construct(when=when, damage=str(value(table, animal, "ferocity"))),
        "cunning": Perk.model_construct(when=when, on=CUNNING_MOVES, bonus=value(table, animal, "cunning")),
        "armor": Perk.model_construct(when=when, armor=animal.armor or 0),
        "instinct": Perk.model_construct(
            when=when, on=("interfered",), bonus=value(table, animal, "instinct")
        ),
    }
    return kept + [(f"{SOURCE}{figure}/{animal.name}", perk) for figure, perk in own.items()]


def source(key: str) -> Term:
    _, figure, name = key.split("/", 2)
    return retinue.credit(name, term("dw_follower_field", figure))


def can_take_a_blow(table: Table, ranger: Character) -> bool:
    animal = of(table, ranger)
    return animal is None or (retinue.is_at_hand(animal) and value(table, animal, "ferocity") > 0)

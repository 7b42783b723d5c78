"""The parts of a rule set: what the shared tools ask of a game, by subject.

A class inherits the plain defaults by naming the protocol as its base. A module with every member fits too.
The argument models that a part is handed are instances of the rule set's `extensions`.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Protocol

from pydantic import BaseModel

from mcp_server.dice import Dice, parse
from mcp_server.kernel.arguments import Command
from mcp_server.kernel.character import Character, Item
from mcp_server.kernel.commands import Advance, NewCharacter, Participant, SetScene, UpdateCharacter
from mcp_server.kernel.errors import Refusal
from mcp_server.kernel.open_action import Mark
from mcp_server.kernel.table import Table
from mcp_server.kernel.tool import Tool
from mcp_server.words import Fields, Phrase, Term, msg

Cast = Sequence[tuple[Character, Participant]]
Feat = Literal[
    "exert", "endure", "jump", "climb", "balance", "tumble", "ride", "hide", "disguise", "deceive", "notice",
    "track", "find_the_way", "command",
]  # fmt: skip
"""What one game's rules may ask of another's sheet."""
WordKind = Literal["character", "gear", "damage", "condition"]
"""A tag on a character, on an item or an attack, or on damage as it is dealt; or a condition."""


class Purse(Protocol):
    coins: int


class Gauge(NamedTuple):
    """One of the vitals, for the page to draw as a bar."""

    name: Term
    value: int
    most: int
    better: Literal["more", "less"] | None = None


class Sheets(Protocol):
    def fill(self, table: Table, character: Character, new: NewCharacter) -> None:
        """Derive what `new` leaves out, hit points too (they come as 0), and say so. Never rolls or asks.

        Called on the character's own rule set first, then on any other whose `sheet_fields` are given.
        """

    def vitals(self, table: Table, character: Character) -> Fields:
        """What changes in play and every result reports, without what is empty.

        In a game without hit points, `hp` and `max_hp` are None.
        """
        return {}

    def gauges(self, table: Table, character: Character) -> Iterable[Gauge]:
        """For tracks that a pack declares, and so `RuleSet.tracks` cannot."""
        return ()

    def describe(self, table: Table, character: Character) -> Fields:
        """Fields of the full sheet, laid over the shared ones and `vitals`."""
        return {}

    def purse(self, character: Character) -> Purse | None:
        """Where these rules keep anyone's coins, if not in `Character.coins`."""
        return None

    def aptitude(self, table: Table, character: Character, feat: Feat) -> int | None:
        """How much better than an ordinary person, in points on a d20. None if the sheet does not say."""
        return None

    def pace(self, table: Table, character: Character) -> float | None:
        """Unhurt, as a multiple of an ordinary person's speed. None if the sheet does not say."""
        return None


class Edits(Protocol):
    settable: Sequence[str] = ()
    """The fields that a refusal lists."""

    def set_field(self, table: Table, character: Character, field: str, value: str) -> bool:
        """False if these rules have no field of that name."""
        return False

    def end_effect(self, table: Table, character: Character, name: str) -> bool:
        """End something of these rules' own, such as a spell, before conditions are looked at."""
        return False


class Gear(Protocol):
    treats_others: bool = False
    """Whether `use` reads a `give_to` with nothing to hand over as who gets the good of the item."""

    def complete(self, table: Table, character: Character, item: Item) -> None:
        """Fill in a newly gained item from the catalogue."""

    def lose_portions(self, table: Table, character: Character, item: Item, count: int) -> bool:
        """Take a counted loss, such as "2 rations", out of a pack; False if the item is counted whole."""
        return False

    def sale_price(self, table: Table, item: Item) -> int | None:
        """What a merchant pays for the whole stack; None where the rules have no price."""
        return None

    def use(self, table: Table, character: Character, item: Item, command: UpdateCharacter) -> None:
        character.take_away(item)


@dataclass(frozen=True)
class Damage:
    """Damage as rolled, before armor."""

    amount: int
    tags: Sequence[str] = ()
    source: Character | None = None


class Wounds(Protocol):
    """Outside a rule set's own actions."""

    def damage_dice(self, table: Table, attackers: Sequence[Character]) -> Dice:
        """What `apply_damage` rolls for a `source`."""
        first = attackers[0]
        written = first.damage or next((item.damage for item in first.gear if item.damage), None)
        if written is None or len(attackers) > 1:
            raise Refusal(msg("no-damage-roll", name=first))
        return parse(written)

    def take_damage(self, table: Table, target: Character, damage: Damage) -> None:
        target.hp = max(0, target.hp - max(0, damage.amount - (target.armor or 0)))
        self.hp_changed(table, target)

    def heal(self, table: Table, target: Character, amount: int) -> None:
        """Never rolls or asks. The target is not dead."""
        target.hp = min(target.max_hp, target.hp + amount)
        self.hp_changed(table, target)

    def hp_changed(self, table: Table, character: Character) -> None:
        """Bring the status in line with the hit points, also after the narrator has set them."""
        character.status = "ok" if character.hp > 0 else "out"


@dataclass(frozen=True)
class Standing:
    """How a scene stands, for a simulation."""

    winner: str | None
    """None while it is undecided."""
    rounds: float
    """From any fixed moment."""
    fates: Mapping[str, str]
    """By name, for those to whom something decisive has happened."""


class Pressure(NamedTuple):
    hits: float
    """In a round."""
    damage: float
    """Of one hit, after armor."""


class Scenes(Protocol):
    """Asked only about a scene that these rules run."""

    def start(self, table: Table, command: SetScene, cast: Cast) -> None:
        """`table.scene` has its kind and participants. Its blocks are kept if these rules ran it before."""
        return

    def advance(self, table: Table, command: Advance) -> None:
        """Turns, rounds or NPC turns."""
        raise Refusal(msg("scene-has-no-turns"))

    def describe(self, table: Table) -> Fields:
        """What everyone at the table may know of it."""
        return {}

    def up_next(self, table: Table) -> Phrase | None:
        """Whose turn it is, for the end of every result."""
        return None

    def pressure(self, table: Table, attacker: Character, target: Character) -> Pressure:
        """A rough expectation, for weighing a fight. It changes nothing and never refuses."""
        return Pressure(1, float(parse(attacker.damage or "1d6").mean))

    def standing(self, table: Table) -> Standing:
        cast = table.participants()
        sides = {character.side for character in cast if character.is_standing}
        winner = None if len(sides) > 1 else next(iter(sides), "nobody")
        fates = {character.name: "down" for character in cast if not character.is_standing}
        return Standing(winner, table.scene.clock / table.scene_rules.round_seconds, fates)


@dataclass(frozen=True)
class Topic:
    """Something that `look_up` can explain."""

    name: str | Term
    text: Phrase
    aliases: Sequence[str] = ()
    secret: bool = False
    """For the GM alone, as an opponent's numbers are."""


class Book(Protocol):
    """What the game's things are called, and what they are."""

    def topics(self, table: Table) -> Iterable[Topic]:
        return ()

    def pack_tables(self) -> Mapping[str, type[BaseModel]]:
        """What a content pack may have under these rules' id besides `numbers`, such as "gear.ID"."""
        return {}

    def ready_opponent(self, table: Table, name: str) -> str | None:
        """The singular name of the catalogue's opponent that is called this."""
        return None

    def habitats(self, table: Table) -> Mapping[Term, Sequence[tuple[str, str]]]:
        """For random encounters, by setting: ready opponents' names, each with dice for their number."""
        return {}

    def roll_table(self, table: Table, key: str, target: str | None) -> bool:
        """Roll a ready table that depends on the game, such as treasure. False if these rules have none."""
        return False

    def roll_tag(self, table: Table, name: str) -> str | None:
        """The tag on checks that a caller means by a move's, skill's or save's name."""
        return None

    def knows(self, table: Table, kind: WordKind, word: str) -> bool:
        """Whether these rules give a word a meaning, beyond the shared gear tags and their `conditions`."""
        return False

    def name_of(self, table: Table, key: str) -> Term | None:
        """For an id that a sheet stores and the glossary lacks, such as a move's in a modifier."""
        return None

    def explain(self, table: Table, key: str) -> Phrase | None:
        """What a move or spell on a player's sheet does."""
        return None


class Calls(Protocol):
    def takes_over(self, command: Command) -> Tool[Any] | None:
        """A tool to run in place of a shared one, chosen by the arguments alone."""
        return None

    def reserved_for_the_gm(self, table: Table, command: Command) -> str | None:
        """The argument, option or move in a call that a player's own seat may not give."""
        return None

    def answers_in_advance(self, table: Table, command: Command) -> str | None:
        """The argument with which a call settles what the actor's player would be asked."""
        return None

    def can_be_demanded(self, table: Table, command: Command) -> bool:
        """Whether the GM may call for it, like a save, though the actor's player has declared nothing."""
        return False


class Peril(Protocol):
    """For the option `ask_before_death`."""

    def at_risk(self, table: Table, seconds: int | None) -> Sequence[Character]:
        """Who could die without help if the scene ends now, and then so many seconds pass."""

    def helpers(self, table: Table, patient: Character) -> Sequence[Character]:
        """Who could treat them, the best first."""

    def treat(self, table: Table, helper: Character, patient: Character) -> None:
        """May roll."""


class ArmorPlan(Mark):
    until: int
    """The second on the clock at which the armor is gone."""
    struck: bool = False
    """Whether it may turn a blow of the open action."""
    late: bool = False
    """Whether no further blow is to come before then."""


class RescueArmor(Protocol):
    """The armor that rescue dice buy."""

    def plan(self, table: Table, character: Character) -> ArmorPlan:
        """On the game as it stands. May refuse."""

    def apply(self, table: Table, character: Character, amount: int, plan: ArmorPlan) -> None:
        """Runs as an aside, before the main action."""

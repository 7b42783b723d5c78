"""The one sheet that every rule set works on."""

from enum import Enum
from typing import Literal

from pydantic import Field

from mcp_server.kernel.names import Positions, Vocabulary, fold_name, position_of
from mcp_server.kernel.stored import Stored, WithBlocks
from mcp_server.words import Public, Secret, public, secret

Status = Literal["ok", "disabled", "dying", "stable", "out", "dead"]
Figure = int | float | str | bool


class Controller(Enum):
    """Who decides for a character, sees its sheet and throws its dice."""

    PLAYER = "player"
    LEADER = "leader"
    """The player of the character whom it follows."""
    GM = "gm"


class Item(Stored):
    name: str
    tags: list[str] = Field(default_factory=list)
    count: int = 1
    damage: str | None = None
    range: float | None = None
    figures: dict[str, Figure] = Field(default_factory=dict)
    """What rule sets added to `GearEntry` (a delay, a threat range), and their own state (dropped, used)."""

    def another(self) -> "Item":
        """A copy that shares nothing with it. Quicker than a deep one."""
        return Item(**vars(self))


class Condition(Stored):
    name: str = Field(frozen=True)
    value: int = 0
    on: list[str] = Field(default_factory=list)
    """`value` goes to each check that has one of these tags."""
    effect: str = ""
    """Conditions that name the same effect do not stack, such as a hurt left and a hurt right foot."""
    rounds: int | None = None
    """Rounds left. The scene's rule set counts them down; the end of the scene runs them out."""
    ends_at: int | None = None
    """The second on the game clock at which it ends."""
    note: str = ""
    figures: dict[str, Figure] = Field(default_factory=dict)
    """The rule set's own state, never shown."""


class Modifier(Stored):
    """A forward is spent by the first roll that it fits; an ongoing one stays."""

    kind: Literal["forward", "ongoing"]
    value: int
    source: str = ""
    move: str | None = None
    """A tag that the check must have. Without one, the modifier fits every general check."""
    target: str | None = None
    """A character's id."""
    situation: str | None = None
    until: str | None = None
    weapon: str | None = None
    """The name of the item with which the attack must be made."""


class Character(WithBlocks):
    id: str
    name: str
    kind: Literal["pc", "npc"]
    rules: str
    """The rule set that made the sheet and rules on its wounds outside another's action."""
    side: str
    hp: int
    max_hp: int
    status: Status = "ok"
    level: int = 1
    xp: int = 0
    armor: int | None = None
    """As given; None leaves it to the rule set to derive."""
    damage: str | None = None
    scores: dict[str, int] = Field(default_factory=dict)
    tags: list[str] = Field(default_factory=list)
    gear: list[Item] = Field(default_factory=list)
    conditions: list[Condition] = Field(default_factory=list)
    modifiers: list[Modifier] = Field(default_factory=list)
    rescue_dice: list[int] = Field(default_factory=list)
    rescue_level: int = 0
    """The highest level for which rescue dice were given."""
    hints_bought: int = 0
    coins: int = 0
    """Read and set them through `gear/coins.py`: a rule set may have a purse of its own."""
    leader: str | None = None
    """The id of the player character whom this NPC follows."""
    unattended: bool = False
    """In a simulation: the referee takes this character's turns and decisions."""

    @property
    def is_pc(self) -> bool:
        """For rules that treat player characters differently, such as who earns XP. A follower is none."""
        return self.kind == "pc"

    @property
    def controller(self) -> Controller:
        return Controller.PLAYER if self.is_pc else Controller.LEADER if self.leader else Controller.GM

    @property
    def awaits_player(self) -> bool:
        """Who acts: whether its turns and decisions wait for a player."""
        return self.controller is not Controller.GM and not self.unattended

    @property
    def is_rolled_by_player(self) -> bool:
        """Who rolls: whether its dice count as the players'."""
        return self.controller is not Controller.GM

    @property
    def is_open(self) -> bool:
        """Who sees: whether players may see the sheet."""
        return self.controller is not Controller.GM

    def own(self, value: object) -> Public | Secret:
        """Marks a value that was read from this sheet."""
        return public(value) if self.is_open else secret(value)

    @property
    def is_standing(self) -> bool:
        return self.status in ("ok", "disabled")

    @property
    def condition_names(self) -> tuple[str, ...]:
        """A key for caching what they mean, since a crowd's are asked for at every turn."""
        conditions, own = self.conditions, vars(self)
        if not conditions:
            return ()
        if own.get("_named") != conditions:
            own["_named"], own["_names"] = list(conditions), tuple([each.name for each in conditions])
        names: tuple[str, ...] = own["_names"]
        return names

    def condition(self, name: str) -> Condition | None:
        if not self.conditions:
            return None
        at = position_of(fold_name(name), self.condition_names)
        return None if at is None else self.conditions[at]

    def end_condition(self, name: str) -> None:
        ended = fold_name(name)
        self.conditions = [each for each in self.conditions if fold_name(each.name) != ended]

    def carried(self) -> Vocabulary:
        """The gear by name; ids are positions in `gear`. Of two items with one name, the first counts."""
        return Positions("item", [item.name for item in self.gear], self.own)

    def item(self, name: str) -> Item:
        """The carried item of that name; refuses with a list of the gear."""
        return self.gear[int(self.carried().resolve(name))]

    def take_away(self, item: Item, count: int = 1) -> None:
        item.count -= count
        self.gear = [kept for kept in self.gear if kept.count > 0]

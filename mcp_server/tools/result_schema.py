"""The fields of results, for `schemas/result.json`. Tests hold real results against it."""

from typing import Any

from pydantic import BaseModel, ConfigDict, Field

SLIM_OUTPUT_SCHEMA = {
    "type": "object",
    "properties": {
        "entry": {"type": "integer"},
        "outcome": {"type": "string"},
        "pending": {"type": "object"},
    },
}


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid")


class RollResult(Part):
    actor: str | None = None
    roll: str = Field(description="The kind of roll, by which a boost finds it")
    for_: str | None = Field(None, alias="for", description="The move, skill or weapon")
    faces: list[int] = Field(
        [], description="Every die as it fell; one number if only a hand-thrown sum was given"
    )
    math: str = Field(description="The arithmetic, with the source of each modifier")
    total: int | None = Field(None, description="Of an NPC's roll, players get this or `faces`, not both")
    outcome: str | None = None
    by_hand: bool = False
    seen_before: bool = Field(False, description="These dice were shown before an undo")


class PendingOption(Part):
    id: str
    name: str | None = Field(None, description="What a person calls it; left out where the id says as much")
    text: str | None = None


class Pending(Part):
    id: str
    actor: str | None = Field(None, description="Who decides or throws; the GM if left out")
    ask: str
    options: list[PendingOption] = []
    pick: int = Field(1, description="How many options to choose at most")
    at_least: int | None = Field(None, description="How many at least, if fewer than `pick`")
    dice: list[int] = Field([], description="The sides of each die to throw by hand")


class ListChange(Part):
    gained: list[str] = []
    lost: list[str] = []


class RescueOffer(Part):
    actor: str
    roll: str
    needs: int | None = Field(None, description="The points that would turn the roll")
    percent: list[float] = Field(
        [], description="The chance with one die, with two, and so on, smallest first"
    )


class Odds(Part):
    actor: str | None = None
    roll: str
    percent: dict[str, float] = Field({}, description="By outcome")
    exact: dict[str, str] = Field({}, description="By outcome, as fractions")
    min: int | None = None
    max: int | None = None
    mean: float | None = None
    at_least: dict[str, float] = Field({}, description="For a roll without outcomes: percent by total")


class NoteResult(Part):
    id: int
    kind: str = "fact"
    text: str
    about: str | None = None
    secret: bool = False
    resolved: bool = Field(False, description="A thread that is over")
    earlier: bool = Field(False, description="A later note has taken its place")
    shortened: bool = Field(False, description="`text` is only its first sentences")


class Remembered(NoteResult):
    """A note in the recap, where there may be room only for its name."""

    text: str = ""


class Time(Part):
    day: int = Field(description="From 1; a day runs from dawn to dawn")
    at: str = Field(description="HH:MM")


class ClockResult(Part):
    name: str
    filled: int
    size: int
    text: str | None = Field(None, description="The step reached")
    coming: str | None = Field(None, description="For the GM: the next step")
    days: int | None = Field(None, description="It ticks by itself this often")
    front: str | None = None
    doom: str | None = None
    secret: bool = False


class Event(BaseModel):
    entry: int
    text: str
    ruling: str | None = None
    bonus: str | None = None
    by_hand: bool = False
    undone: bool = False
    tell: str | None = Field(None, description="For the GM: the `tell` and `next` of a player's call")


class Sheet(BaseModel):
    """Each rule set adds its own fields."""

    name: str
    kind: str | None = None
    hp: int | None = Field(None, description="Always there for the GM")
    max_hp: int | None = None
    status: str = Field(description="ok, disabled, dying, stable, out or dead")


class Found(Part):
    name: str
    rules: str
    text: str


class Result(Part):
    """The structured content of any tool. Empty fields are left out, and later releases may add fields."""

    campaign: str | None = None
    entry: int | None = Field(None, description="The newest entry of the log; on a repeat, the first call's")
    repeat: bool = Field(False, description="The call was made before and is not applied again")
    missed: list[Event] = Field([], description="What happened since `seen`")
    outcome: str | None = None
    rolls: list[RollResult] = Field([], description="The rolls that are new or changed")
    changes: dict[str, dict[str, tuple[Any, Any] | ListChange]] = Field(
        {}, description="By character and field: [before, after], or what a list gained and lost"
    )
    tell: list[str] = Field([], description="What the rolls and changes do not show")
    facts: list[NoteResult] = []
    rescue: list[RescueOffer] = []
    next: str | None = Field(None, description="What to ask or decide next, and whose turn it is")
    pending: Pending | None = Field(None, description="The question that `choose` must answer")
    odds: list[Odds] = []
    characters: list[Sheet] = []
    scene: dict[str, Any] = {}
    time: Time | None = Field(None, description="After time has passed, and in the recap")
    clocks: list[ClockResult] = Field([], description="Those that changed; in the recap, all that run")
    place: str | None = None
    summary: Remembered | None = None
    threads: list[Remembered] = Field([], description="The open ones")
    people: list[Remembered] = Field([], description="Met lately")
    places: list[Remembered] = []
    other_people: list[str] = Field([], description="The names of those met before")
    other_places: list[str] = []
    left_out: dict[str, int] = Field({}, description="By field, how many entries the recap had no room for")
    house_rules: list[NoteResult] = []
    log: list[Event] = []
    undone: list[Event] = []
    note: int | None = Field(None, description="The id of the new note")
    found: list[Found] = []
    also: list[str] = Field([], description="Further topics that fit the query")
    campaigns: list[dict[str, Any]] = []
    rules: list[str] = []
    language: str | None = None
    options: dict[str, Any] = {}
    strict: bool = Field(False, description="The server allows no chosen seed, ruling or hand-thrown die")
    seed_hash: str | None = Field(None, description="The commitment to the secret seed")
    seed_chosen: bool = Field(False, description="A caller picked the seed and can foretell the dice")
    chapter: int = Field(1, description="Each seal begins a new one")
    revealed_seed: str | None = Field(None, description="The seed of the chapter that this call closed")
    ended: bool = Field(False, description="The campaign can only be read")

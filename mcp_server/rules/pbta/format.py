"""What a pack says under `[pbta]`. Entries may be keyed as they are printed: "Act Under Pressure"."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from mcp_server.kit import Content, InvalidValue, NotationError, Refusal, msg, parse, public, slug
from mcp_server.rules.common.moves.format import (
    CoreEffect,
    Formula,
    Line,
    Small,
    Words,
    listed,
    with_numbered_options,
)
from mcp_server.rules.pbta.ranges import NO_END, Range, read_range

MOST_MOVES = 1000
MOST_PLAYBOOKS = 100
LARGEST_FIGURE = 100_000
MOST_DICE = 10
WORDS_OF_AN_ID = 5
OF_THE_WEAPON = "0"
"""How `true` reads as an amount."""
ANY, NOTHING, AMOUNT, CONDITIONS, HIT = "any", "nothing", "amount", "conditions", "hit"
ALL = "all"
MOST_CHOSEN = 10
NO_TRACKS = frozenset(
    {"name", "kind", "rules", "side", "status", "level", "max_hp", "damage", "tags", "gear", "conditions"}
    | {"modifiers", "follows", "scores", "stats", "moves", "playbook", "held", "rescue_dice", "pbta"}
)
"""Other fields of a sheet."""

_NO_DICE = frozenset({"none", "no", "no_roll", "no_dice", "false", "kein", "keiner", "kein_wurf"})
_BEFALLS = ("mark", "harm", "heal", "condition", "clear", "status", "forward", "ongoing")
_GOES_WITH = {
    **dict.fromkeys(("among", "chooser"), ("pick",)),
    **dict.fromkeys(("move", "situation", "until", "against"), ("forward", "ongoing")),
    "stacks": ("aid",),
}

Tier = Literal["full", "partial", "miss"]
TIERS: dict[str, Tier] = {
    "full": "full",
    "success": "full",
    "partial": "partial",
    "miss": "miss",
    "failure": "miss",
}
"""The ids of results that say what they count as."""


def _keyed(given: object) -> object:
    """A table of entries, or a list of names or of entries with a name. Each is called after its key."""
    if isinstance(given, str):
        given = [part.strip() for part in given.split(",") if part.strip()]
    if isinstance(given, list):
        pairs = [(_name_of(each), each if isinstance(each, dict) else {}) for each in given]
    elif isinstance(given, dict):
        pairs = list(given.items())
    else:
        return given
    entries: dict[str, object] = {}
    for written, entry in pairs:
        if (key := slug(written)) in entries:
            raise InvalidValue(msg("pbta-id-twice", name=public(written[:80])))
        is_named_by_key = isinstance(entry, dict) and key != written
        entries[key] = {"name": written} | entry if is_named_by_key else entry
    return entries


def _name_of(entry: object) -> str:
    name = entry.get("name") if isinstance(entry, dict) else entry
    name = name[0] if isinstance(name, list) and name else name
    if not isinstance(name, str):
        raise InvalidValue(msg("argument-required", name=public("name")))
    return name


def _by_first_words(options: object) -> object:
    """A list of texts gets ids that say something, if they tell its entries apart."""
    if not (isinstance(options, list) and all(isinstance(each, str) and each.strip() for each in options)):
        return options
    keyed = {slug(" ".join(each.split()[:WORDS_OF_AN_ID])[:60]): each for each in options}
    return keyed if len(set(map(slug, keyed))) == len(options) else options


def _checked_dice(text: str) -> str:
    if not 0 < len(parse(text).sides) <= MOST_DICE:
        raise InvalidValue(msg("pbta-needs-dice", limit=public(MOST_DICE)))
    return text


def _range(text: str) -> str:
    if read_range(text) is None:
        raise InvalidValue(msg("pbta-bad-range", text=public(text[:80])))
    return text


def _outcome_key(text: str) -> str:
    return text if read_range(text) else slug(text)


def _once_each(given: object) -> object:
    if given == "":
        raise InvalidValue(msg("argument-empty", name=public("mark")))
    return dict.fromkeys(names, 1) if isinstance(names := listed(given), list | tuple) else given


def _so_many(given: object) -> object:
    """Conditions of the bearer's choice: true, or their number."""
    return (ANY,) * given if isinstance(given, int) and 0 <= given <= MOST_CHOSEN else given


def _needs(key: str, *others: str) -> InvalidValue:
    return InvalidValue(msg("pbta-does-nothing", name=public(key), others=public(" | ".join(others))))


def _by_formula(given: dict[str, Any]) -> dict[str, Any]:
    """ "roll+cool", "2d6+cool" and "1d6" as the move's `roll` and `dice`."""
    written = given.get("roll")
    if written is False or (isinstance(written, str) and slug(written) in _NO_DICE):
        has_results = given.keys() & {"outcomes", "dice", "modifier"}
        return given | {"roll": NOTHING if has_results else ()}
    if not isinstance(written, str):
        return given
    dice, _, added = written.rpartition("+")
    if _is_dice(written):
        return given | {"roll": NOTHING, "dice": written}
    if _is_dice(dice):
        return given | {"roll": added, "dice": dice}
    return given | {"roll": added.replace("/", " or ").split(" or ")}


def _is_dice(text: str) -> bool:
    try:
        return not any(map(str.isalpha, text.lower().translate(dict.fromkeys(b"dwkhlb")))) and bool(
            parse(text).sides
        )
    except (NotationError, Refusal):
        return False


def _rolled_with(key: str) -> str:
    return {"0": NOTHING, "none": NOTHING, "ask": ANY, "stat": ANY}.get(key, key)


Key = Annotated[str, Field(min_length=1, max_length=80), AfterValidator(slug)]
Keys = Annotated[tuple[Key, ...], BeforeValidator(listed), Field(max_length=200)]
Prose = Annotated[
    tuple[Annotated[str, Field(min_length=1, max_length=6000)], ...],
    BeforeValidator(listed),
    Field(max_length=2),
]
Figure = Annotated[int, Field(ge=-LARGEST_FIGURE, le=LARGEST_FIGURE)]
Figures = Annotated[dict[Key, Figure], BeforeValidator(_once_each), Field(max_length=40)]
RollDice = Annotated[Formula, AfterValidator(_checked_dice)]
Keyed = BeforeValidator(_keyed)


class Named(Content):
    name: Words = ()
    text: Prose = ()


class Effect(CoreEffect):
    text: Prose = ()
    among: Keys = ()
    chooser: Literal["player", "gm", "talk", "target"] = "player"  # type: ignore[assignment]
    move: Key | None = None
    mark: Figures = Field(default_factory=dict)
    """Added to tracks or stats."""
    harm: Formula | None = None
    heal: Formula | None = None
    deal: Formula | None = None
    """Harm to the target. Here and in `harm`, true means that of the attacker's weapon."""
    condition: Annotated[Words, BeforeValidator(_so_many)] = ()
    clear: Annotated[Keys, BeforeValidator(_so_many)] = ()
    """In both, each ANY is one that the bearer chooses. ALL clears every one."""
    status: Literal["ok", "disabled", "dying", "out", "dead"] | None = None
    aid: Small = 0
    """On the target's roll, also one that has just fallen."""
    stacks: bool = False
    """Whether several may aid one roll."""

    @model_validator(mode="after")
    def _every_key_does_something(self) -> Self:
        given = {key for key in self.model_fields_set if getattr(self, key)}
        for key, others in _GOES_WITH.items():
            if key in given and given.isdisjoint(others):
                raise _needs(key, *others)
        is_elsewhere = self.hold or self.pick or (self.to in ("party", "others") and (self.deal or self.aid))
        if self.to != "self" and is_elsewhere and given.isdisjoint(_BEFALLS):
            raise _needs("to", *_BEFALLS)
        for key in ("hold", "heal"):
            if getattr(self, key) == OF_THE_WEAPON:
                raise InvalidValue(msg("pbta-needs-amount", name=public(key)))
        return self

    @property
    def needs_target(self) -> bool:
        return bool(self.deal or self.aid) or self.to in ("target", "ally") or self.chooser == "target"

    @property
    def asks_for_conditions(self) -> bool:
        return ANY in (*self.condition, *self.clear)

    @property
    def is_fiction(self) -> bool:
        return self.model_fields_set <= {"text", "name", "pick", "among", "chooser"}


class Choice(Effect):
    name: Words = ()


class Result(Effect):
    """A band of totals. Its effect comes with every move that lands in it."""

    name: Words = ()
    range: Annotated[str, AfterValidator(_range)]
    counts_as: Tier | None = None

    @model_validator(mode="before")
    @classmethod
    def _text_alone(cls, given: object) -> object:
        return {"range": given} if isinstance(given, str) else given

    @property
    def totals(self) -> Range:
        totals = read_range(self.range)
        assert totals is not None
        return totals


class Stat(Named):
    min: Figure = -10
    max: Figure = 20

    @model_validator(mode="before")
    @classmethod
    def _name_alone(cls, given: object) -> object:
        return {"name": given} if isinstance(given, str | list) else given

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        if self.min > self.max:
            raise InvalidValue(msg("argument-too-large", name=public("min"), limit=public(self.max)))
        return self


class Track(Named):
    max: Figure | None = None
    min: Figure = 0
    start: Figure = 0
    harm: bool = False
    """Whether damage marks it. One with the id "harm" need not say so."""
    npc: bool = False
    """Whether NPCs have it too, as they do the harm track."""
    shared: bool = False
    """One pool for all the player characters."""
    between: bool = False
    """One number for each other person."""
    modifier: Small = 0
    """On moves at a person for whom that number is above 0."""
    at: dict[int, Effect] = Field(default_factory=dict, max_length=20)
    full: Effect | None = None
    empty: Effect | None = None
    resets: bool = False

    @model_validator(mode="before")
    @classmethod
    def _size_alone(cls, given: object) -> object:
        if isinstance(given, dict):
            return {"max" if key in ("size", "boxes") else key: value for key, value in given.items()}
        return {"max": given} if type(given) is int else given

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        top = LARGEST_FIGURE if self.max is None else self.max
        if self.min >= top or not all(self.min <= each <= top for each in (self.start, *self.at)):
            raise InvalidValue(msg("pbta-track-bounds"))
        if self.max is None and (self.resets or self.full):
            raise _needs("resets" if self.resets else "full", "max")
        if self.modifier and not self.between:
            raise _needs("modifier", "between")
        if self.start == self.min and self.min in self.at:
            raise InvalidValue(msg("pbta-box-never-reached", box=public(self.min)))
        if self.shared + self.between + self.harm > 1 or (self.shared and self.npc):
            raise InvalidValue(msg("pbta-track-one-kind"))
        if any(effect.asks_for_conditions for effect in self.effects):
            raise InvalidValue(msg("pbta-not-here", name=public(ANY)))
        if any(effect.harm or effect.heal for effect in self.effects):
            raise InvalidValue(msg("pbta-track-marks-only"))
        return self

    @property
    def effects(self) -> list[Effect]:
        return [*self.at.values(), *filter(None, (self.full, self.empty))]


class Perk(Content):
    """What a condition or a move changes for as long as one has it."""

    on: Keys = ()
    """Stats and moves; none means every roll."""
    modifier: Small = 0
    advantage: bool = False
    disadvantage: bool = False
    stat: Key | None = None
    """May be rolled in place of the usual one."""
    mark: Figures = Field(default_factory=dict)
    """With each such roll."""

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        changes = ("modifier", "advantage", "disadvantage", "stat", "mark")
        if self.on and not any(getattr(self, key) for key in changes):
            raise _needs("on", *changes)
        return self


class Condition(Perk, Named):
    @model_validator(mode="before")
    @classmethod
    def _text_alone(cls, given: object) -> object:
        return {"text": given} if isinstance(given, str | list) else given


Choices = Annotated[dict[Key, Choice], Keyed, Field(max_length=40)]


class Move(Named):
    trigger: Prose = ()
    roll: Annotated[tuple[Annotated[Key, AfterValidator(_rolled_with)], ...], BeforeValidator(listed)] = (
        Field((), max_length=20)
    )
    """Stats or tracks to choose from, or ANY, NOTHING, AMOUNT or CONDITIONS. Without it, no dice."""
    dice: RollDice | None = None
    modifier: Small = 0
    outcomes: dict[Annotated[Line, AfterValidator(_outcome_key)], Effect] = Field(
        default_factory=dict, max_length=20
    )
    """By a result's id, by what it counts as, by HIT, or by a range."""
    done: Effect | None = None
    options: Choices = Field(default_factory=dict)
    spend: Choices = Field(default_factory=dict)
    hold_lasts: bool = False
    high_is_bad: bool = False
    """As in a move for taking harm: a miss calls for no GM move, and bonuses for any roll pass it by."""
    perks: tuple[Perk, ...] = Field((), max_length=10)
    basic: bool | None = None
    """Whether everyone has it. By default, unless a playbook lists it or it has perks."""

    @model_validator(mode="before")
    @classmethod
    def _as_printed(cls, given: object) -> object:
        if not isinstance(given, dict):
            return {"text": given} if isinstance(given, str) else given
        outcomes = {key: each for key, each in given.items() if key in (*TIERS, HIT) or read_range(key)}
        rest = {"roll" if key == "stat" else key: each for key, each in given.items() if key not in outcomes}
        if outcomes and isinstance(rest.setdefault("outcomes", {}), dict):
            rest["outcomes"] = rest["outcomes"] | outcomes
        if "dice" in rest:
            rest.setdefault("roll", NOTHING)
        listed_options = {key: _by_first_words(rest[key]) for key in ("options", "spend") if key in rest}
        return with_numbered_options(_by_formula(rest | listed_options))

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        if not self.roll and (self.outcomes or self.modifier or self.high_is_bad):
            raise InvalidValue(msg("pbta-outcomes-need-roll"))
        if any((e.pick and not self.options) or set(e.among) - set(self.options) for e in self.tiers):
            raise InvalidValue(msg("moves-picks-beyond-options"))
        if any(each.pick for each in (*self.options.values(), *self.spend.values())):
            raise InvalidValue(msg("pbta-not-here", name=public("pick")))
        if (self.spend or self.hold_lasts) and not any(effect.hold for effect in self.effects):
            raise _needs("spend" if self.spend else "hold_lasts", "hold")
        options, picking = self.as_played().options, [effect for effect in self.tiers if effect.pick]
        for key, option in options.items():
            choosers = {each.chooser for each in picking if not each.among or key in each.among}
            if picking and not choosers:
                raise _needs(f"options.{key}", "among")
            if choosers <= {"talk"} and not option.is_fiction:
                raise InvalidValue(msg("pbta-option-never-applied", name=public(key)))
        return self

    @property
    def tiers(self) -> list[Effect]:
        return [*([self.done] if self.done else []), *self.outcomes.values()]

    @property
    def effects(self) -> list[Effect]:
        return [*self.tiers, *self.options.values()]

    @property
    def all_effects(self) -> list[Effect]:
        return [*self.effects, *self.spend.values()]

    @property
    def takes_choices(self) -> bool:
        return self.picks or any(effect.asks_for_conditions for effect in self.effects)

    @property
    def picks(self) -> bool:
        return any(effect.pick for effect in self.tiers)

    @property
    def aid(self) -> int:
        """The most that it can add to another's roll; below 0 if it only hinders."""
        return max((effect.aid for effect in self.effects if effect.aid), default=0)

    def as_played(self) -> Self:
        """Options that nothing picks are what its hold buys."""
        if self.picks or self.spend or not any(effect.hold for effect in self.tiers):
            return self
        return self.model_copy(update={"options": {}, "spend": self.options})


class Playbook(Named):
    stats: Figures = Field(default_factory=dict)
    """Starting values, of tracks too."""
    moves: Keys = ()
    advanced: Keys = ()
    """Moves to choose from."""
    gear: Words = ()


_OF_A_MOVE = frozenset({"pick", "among", "chooser", "deal", "aid", "hold", "to", "against"})
PLAIN_RESULTS = {"full": "10+", "partial": "7-9", "miss": "6-"}


class Game(Content):
    """All but the moves, which are kept one by one."""

    name: Words = ()
    roll: RollDice = "2d6"
    advantage: RollDice | None = None
    disadvantage: RollDice | None = None
    min_modifier: Small | None = None
    max_modifier: Small | None = None
    results: Annotated[dict[Key, Result], Keyed] = Field(default_factory=dict, max_length=12)
    on_miss: Effect | None = None
    gm_moves: Annotated[tuple[Words, ...], BeforeValidator(listed)] = Field((), max_length=60)
    stats: Annotated[dict[Key, Stat], Keyed] = Field(default_factory=dict, max_length=40)
    tracks: Annotated[dict[Key, Track], Keyed] = Field(default_factory=dict, max_length=60)
    conditions: Annotated[dict[Key, Condition], Keyed] = Field(default_factory=dict, max_length=200)
    playbooks: Annotated[dict[Key, Playbook], Keyed] = Field(default_factory=dict, max_length=MOST_PLAYBOOKS)

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        if not _covers_every_total([each.totals for each in self.bands.values()]):
            raise InvalidValue(msg("pbta-results-gap"))
        for key in sorted(NO_TRACKS & {*self.tracks, *self.stats}):
            raise InvalidValue(msg("pbta-track-name-taken", name=public(key)))
        if (
            self.min_modifier is not None
            and self.max_modifier is not None
            and self.min_modifier > self.max_modifier
        ):
            raise InvalidValue(
                msg("argument-too-large", name=public("min_modifier"), limit=public(self.max_modifier))
            )
        for effect in self.effects:
            for field in sorted(effect.model_fields_set & _OF_A_MOVE):
                raise InvalidValue(msg("pbta-not-here", name=public(field)))
        return self

    @property
    def effects(self) -> Iterator[Effect]:
        yield from (*self.results.values(), *filter(None, [self.on_miss]))
        yield from (effect for track in self.tracks.values() for effect in track.effects)

    @cached_property
    def bands(self) -> dict[str, Result]:
        """Best first."""
        results = self.results or {key: Result(range=totals) for key, totals in PLAIN_RESULTS.items()}
        return dict(sorted(results.items(), key=lambda each: each[1].totals, reverse=True))

    def tier_of(self, band: str) -> Tier:
        """As the pack or the id says, or else by its place from the bottom."""
        by_place: Sequence[Tier] = ("miss", "partial") if len(self.bands) > 2 else ("miss",)
        place = list(reversed(self.bands)).index(band)
        said = self.bands[band].counts_as or TIERS.get(band)
        return said or (by_place[place] if place < len(by_place) else "full")


def _covers_every_total(best_first: Sequence[Range]) -> bool:
    ends_are_open = best_first[0].high == NO_END and best_first[-1].low == -NO_END
    return ends_are_open and all(below.high + 1 == above.low for above, below in pairwise(best_first))


class Book(Game):
    """One pack."""

    pack: Line | None = None
    """Loading a pack of the same name again drops the moves that it no longer has."""
    moves: Annotated[dict[Key, Move], Keyed] = Field(default_factory=dict, max_length=MOST_MOVES)

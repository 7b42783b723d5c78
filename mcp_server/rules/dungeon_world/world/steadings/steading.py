"""A steading with its tags, and the map of them all."""

from pydantic import Field

from mcp_server.kit import (
    Fields,
    Joined,
    Phrase,
    Secret,
    Stored,
    Table,
    Term,
    Vocabulary,
    fold,
    glossary,
    msg,
    read_data,
    term,
)
from mcp_server.rules.dungeon_world.content.library import DATA
from mcp_server.rules.dungeon_world.sheet import RULES
from mcp_server.story.notes import whereabouts

KEY = f"{RULES}:steadings"
SCALES = ("prosperity", "population", "defenses")
SIZES = ("village", "town", "keep", "city")
GHOST_TOWN = "ghost_town"
LONGEST_PLACE = 80


def data() -> Fields:
    return read_data(DATA / "steadings.toml")


def levels(scale: str) -> list[str]:
    return list(glossary(f"dw_{scale}"))


def rank(scale: str, level: str) -> int:
    """As the book compares them: the lowest is 1."""
    return levels(scale).index(level) + 1


class Tag(Stored):
    id: str
    text: str = ""
    """Which resource, deity or steading. Empty while the GM has not said."""
    secret: bool = False

    def is_of(self, text: str) -> bool:
        return bool(text) and fold(self.text) == fold(text)

    def shown(self) -> Phrase:
        name = term("dw_steading_tag", self.id)
        shown = Joined([name, f"({self.text})"], " ") if self.text else name
        return Secret(shown) if self.secret else shown


class Steading(Stored):
    name: str
    size: str
    ranks: dict[str, int] = Field(default_factory=dict)
    marks: list[Tag] = Field(default_factory=list)
    """Its tags besides the three scales."""
    secret: bool = False

    def beyond(self, scale: str, level: str) -> int:
        return self.ranks[scale] - rank(scale, level)

    def level(self, scale: str) -> Term:
        return term(f"dw_{scale}", levels(scale)[self.ranks[scale] - 1])

    def shift(self, scale: str, by: int) -> None:
        self.ranks[scale] = min(len(levels(scale)), max(1, self.ranks[scale] + by))

    def having(self, key: str, text: str | None = None) -> list[Tag]:
        return [tag for tag in self.marks if tag.id == key and (text is None or tag.is_of(text))]

    def named(self, key: str) -> list[Tag]:
        """A secret one brings nothing about, since what it brought would tell of it."""
        return [tag for tag in self.having(key) if tag.text and not tag.secret]

    def gain(self, key: str, text: str = "", *, secret: bool = False) -> None:
        """One that says which takes the place of a blank one."""
        if same := self.having(key, text or None):
            # Saying openly what was a secret reveals it.
            same[0].secret &= secret or fold(same[0].text) != fold(text)
            return
        self.marks = [tag for tag in self.marks if tag.id != key or tag.text or secret]
        self.marks.append(Tag(id=key, text=text, secret=secret))

    def lose(self, key: str, text: str | None = None) -> None:
        lost = self.having(key, text)
        self.marks = [tag for tag in self.marks if tag not in lost]

    def described(self, *, whole: bool = False) -> Phrase:
        """Secret tags are only in the `whole`, so that other entries of the journal do not quote them."""
        shown = [tag.shown() for tag in self.marks if whole or not tag.secret]
        scales = [Joined([term("dw_scale", scale), self.level(scale)], " ") for scale in SCALES]
        tags = Joined([term("dw_steading", self.size), *scales, *shown])
        line = msg("dw-steading", name=self, tags=tags)
        return Secret(line) if self.secret else line


class Map(Stored):
    steadings: list[Steading] = Field(default_factory=list)
    wanting_since: int = 0
    """The game clock when needs were last looked at."""

    def called(self, name: str, *, exactly: bool = False) -> Steading | None:
        own = {str(at): [each.name] for at, each in enumerate(self.steadings)}
        names = Vocabulary("place", own, ids_are_names=False)
        found = [names.find(name)] if exactly else names.matches(name)
        return self.steadings[int(found[0])] if name and len(found) == 1 and found[0] else None

    def linked(self, steading: Steading, key: str) -> list[Steading]:
        """Those on the map that its tags of one kind name."""
        named = (self.called(tag.text, exactly=True) for tag in steading.named(key))
        return [other for other in named if other and other is not steading]


def map_of(table: Table) -> Map:
    return table.entity(KEY, Map)


def where_the_party_is(table: Table) -> Steading | None:
    return map_of(table).called(whereabouts(table).place, exactly=True)


def arrive(table: Table, steading: Steading) -> None:
    whereabouts(table).place, steading.secret = steading.name, False


def journey_ends(table: Table, destination: str | None) -> None:
    """The party has left where it was, and may have come to a steading."""
    world = map_of(table)
    if steading := world.called(destination or ""):
        arrive(table, steading)
        table.say(steading.described())
    # A journey of release 1.0 must leave the state that it left then.
    elif world.steadings or table.settings.begun_under > 1:
        whereabouts(table).place = (destination or "")[:LONGEST_PLACE]
        if world.steadings:
            table.advise(msg("dw-in-no-steading"))

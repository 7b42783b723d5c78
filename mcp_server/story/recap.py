"""The recap: as much as fits, the story first. Nothing in it is cut in mid-sentence."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from itertools import chain, islice, zip_longest

from mcp_server.kernel import Table
from mcp_server.story import clocks, notes
from mcp_server.story.calendar import date, day_of
from mcp_server.story.notes import Note
from mcp_server.words import Fields, Reader

MOST_THREADS = 60
LATELY_TOLD = 4
MOST_FACTS = 8
MOST_HOUSE_RULES = 20
NOTES_LOOKED_AT = 24
BRIEFLY, AT_SOME_LENGTH = 160, 700


class Need(IntEnum):
    """The order in which room is given out."""

    ALWAYS = auto()
    PARTY_NAMED = auto()
    THREADS_NAMED = auto()
    CLOCKS = auto()
    SUMMARY_BEGUN = auto()
    THREADS_BEGUN = auto()
    LATELY_NAMED = auto()
    SCENE = auto()
    PARTY = auto()
    HOUSE_RULES = auto()
    LATELY = auto()
    OTHERS_NAMED = auto()
    SUMMARY = auto()
    THREADS = auto()
    FOES = auto()
    FACTS = auto()
    LOG = auto()
    THE_REST = auto()


@dataclass(frozen=True)
class Part:
    """A field of the recap or an entry of one, in ever fuller forms."""

    field: str
    forms: Sequence[tuple[Need, object]]
    is_listed: bool = True

    def is_cut(self, fields: Fields) -> bool:
        told = fields.get(self.field, []) if self.is_listed else [fields.get(self.field)]
        return bool(self.forms) and self.field != "log" and self.forms[-1][1] not in told


def fit(parts: Sequence[Part], room: int) -> tuple[Fields, Counter[str]]:
    """The fields within so many bytes of JSON, and how many entries of each were left out."""
    chosen: dict[int, object] = {}
    sizes: dict[int, int] = {}
    room -= sum(len(field) + 6 for field in {part.field for part in parts})
    forms = ((need, at, form) for at, part in enumerate(parts) for need, form in part.forms)
    for need, at, form in sorted(forms, key=lambda each: each[:2]):
        size = len(json.dumps(form, ensure_ascii=False, separators=(",", ":")).encode()) + 1
        if need is Need.ALWAYS or size - sizes.get(at, 0) <= room:
            room -= size - sizes.get(at, 0)
            chosen[at], sizes[at] = form, size
    fields: Fields = {}
    for at, part in enumerate(parts):
        if at in chosen and part.is_listed:
            fields.setdefault(part.field, []).append(chosen[at])
        elif at in chosen:
            fields[part.field] = chosen[at]
    return fields, Counter(part.field for at, part in enumerate(parts) if at not in chosen)


def opening_parts(table: Table, reader: Reader) -> Iterator[Part]:
    """The date, the last summary, the open threads and the running clocks."""
    story = notes.story(table)
    yield Part("time", [(Need.ALWAYS, date(table.scene.clock))], is_listed=False)
    if place := notes.whereabouts(table).place:
        yield Part("place", [(Need.ALWAYS, place)], is_listed=False)
    for note in islice(_known(reader, notes.read(table, reversed(story.summaries))), 1):
        begun = [(Need.SUMMARY_BEGUN, _told(note, longest)) for longest in (0, BRIEFLY, AT_SOME_LENGTH)]
        yield Part("summary", [*begun, (Need.SUMMARY, _told(note))], is_listed=False)
    for note in islice(_known(reader, notes.read(table, story.threads)), MOST_THREADS):
        named = _told(note, 0 if note.about else BRIEFLY)
        yield Part("threads", [(Need.THREADS_NAMED, named), *_forms(note, Need.THREADS_BEGUN, Need.THREADS)])
    for clock in clocks.running(table):
        if shown := reader.field(clock.shown(day_of(table.scene.clock))):
            bare = {key: value for key, value in shown.items() if key not in ("text", "coming", "front")}
            if "front" in shown and clock.steps[shown["filled"] + 1 :]:
                shown["doom"] = clock.steps[-1]
            yield Part("clocks", [(Need.CLOCKS, bare), (Need.THREADS_BEGUN, shown)])


def remembered_parts(table: Table, reader: Reader) -> Iterator[Part]:
    """Who and where was met lately, the house rules, and the newest facts."""
    for kind, field in (("person", "people"), ("place", "places")):
        lists = notes.lately_known(table, kind, secrets=reader.sees_secrets)
        in_turns = zip_longest(*(reversed(each.names.items()) for each in lists))
        own = list(filter(None, chain.from_iterable(in_turns)))
        for note in notes.read(table, (number for number, _ in own[:LATELY_TOLD])):
            yield Part(
                field, [(Need.LATELY_NAMED, _told(note, 0)), *_forms(note, Need.LATELY, Need.THE_REST)]
            )
        for name in dict.fromkeys(name for _, name in own[LATELY_TOLD:]):
            yield Part(f"other_{field}", [(Need.OTHERS_NAMED, name)])
    for note in islice(_known(reader, notes.house_rules(table)), MOST_HOUSE_RULES):
        yield Part("house_rules", _forms(note, Need.HOUSE_RULES, Need.THREADS, with_kind=True))
    newest = islice(_known(reader, notes.newest_notes(table)), NOTES_LOOKED_AT)
    facts = (note for note in newest if note.kind in ("fact", "hint") and not _only_names(table, note))
    for note in islice(facts, MOST_FACTS):
        yield Part("facts", _forms(note, Need.FACTS, Need.THE_REST, with_kind=True))


def _only_names(table: Table, note: Note) -> bool:
    """As one of a front's cast, who is among the people already."""
    return (
        bool(note.about) and len(note.text) <= BRIEFLY and bool(notes.subject(table, note.text).introduced_by)
    )


def threads_beyond(table: Table, reader: Reader) -> int:
    """How many open ones are not even looked at. Players are not told, since some may be secret."""
    return max(0, len(notes.story(table).threads) - MOST_THREADS) if reader.sees_secrets else 0


def _known(reader: Reader, found: Iterable[Note]) -> Iterator[Note]:
    return (note for note in found if reader.sees_secrets or not note.secret)


def _told(note: Note, longest: int | None = None, *, with_kind: bool = False) -> Fields:
    """The field that it stands in says what kind it is, and a name without its text is plainly not all."""
    fields = note.fields(longest)
    if not with_kind:
        fields.pop("kind", None)
    if "text" not in fields:
        fields.pop("shortened", None)
    return fields


def _forms(note: Note, begun: Need, whole: Need, *, with_kind: bool = False) -> list[tuple[Need, object]]:
    brief = _told(note, BRIEFLY, with_kind=with_kind)
    fuller = (whole, _told(note, with_kind=with_kind))
    return [(begun, brief), fuller] if "text" in brief else [fuller]

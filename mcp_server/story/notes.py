"""The notebook: facts, people, places, threads and summaries, and what is known about a subject."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from pydantic import Field

from mcp_server.kernel import Character, Stored, Table, fold
from mcp_server.kernel.names import words
from mcp_server.story.sentences import whole_sentences
from mcp_server.words import Fields, Secret

NOTEBOOK = "notebook"
FACTS_PER_RESULT = 3
FACT_LENGTH_IN_RESULTS = 200
NOTES_PER_PAGE = 32
MOST_NAMESAKES = 8

NAMED_KINDS = ("person", "place", "thread")
"""A note of one of these makes its `about` a subject that is found by any part of its name."""


class Note(Stored):
    id: int = 0
    kind: str = "fact"
    text: str = ""
    about: str | None = None
    secret: bool = False
    struck: bool = False
    resolved: bool = False
    """A thread that is over. It has left the recap, and can still be found."""
    earlier: bool = False
    """What a person or place was, before a note took this one's place. Only found when asked for."""

    def fields(self, longest: int | None = None) -> Fields:
        """Without `text` if not even its first sentence is that short."""
        text = self.text if longest is None else whole_sentences(self.text, longest)
        fields = self.model_dump(exclude_defaults=True, exclude={"text"})
        return fields | ({"text": text} if text else {}) | ({} if text == self.text else {"shortened": True})

    def shown(self, longest: int | None = None) -> Fields | Secret:
        fields = self.fields(longest)
        fields.setdefault("text", self.text[:longest] + "…")
        return Secret(fields) if self.secret else fields


class Lately(Stored):
    """The people, or the places, that were noted last: each name by the note that introduced it."""

    names: dict[int, str] = Field(default_factory=dict)
    """The newest last."""


class Notebook(Stored):
    count: int = 0
    house_rules: list[int] = Field(default_factory=list)
    hints_given: dict[str, int] = Field(default_factory=dict)


class Story(Stored):
    """What the recap leads with. Apart from the notebook, which every note rewrites."""

    threads: list[int] = Field(default_factory=list)
    summaries: list[int] = Field(default_factory=list)
    summed_up_at: int = 0
    """The game clock at the last summary."""


class Whereabouts(Stored):
    place: str = ""
    """Where the party is, if a rule has learnt it."""


class Subject(Stored):
    notes: list[int] = Field(default_factory=list)
    pages: int = 0
    """How many full pages of older notes there are, so that a new note rewrites only a short list."""
    introduced_by: list[int] = Field(default_factory=list)
    """The newest open and the newest secret note that say who or what it is."""


class Namesakes(Stored):
    """The subjects that have one word in their names."""

    names: list[str] = Field(default_factory=list)


def story(table: Table) -> Story:
    return table.entity("story", Story)


def whereabouts(table: Table) -> Whereabouts:
    return table.entity("whereabouts", Whereabouts)


def lately(table: Table, kind: str, *, secret: bool) -> Lately:
    """Each list keeps its own length: no place gives way to a crowd, and nothing open to a secret."""
    return table.entity(f"lately:{kind}{':secret' * secret}", Lately)


def lately_known(table: Table, kind: str, *, secrets: bool) -> list[Lately]:
    """The open list, and for whoever sees secrets the other."""
    return [lately(table, kind, secret=secret) for secret in ((False, True) if secrets else (False,))]


def note_key(number: int) -> str:
    return f"note:{number}"


def subject_key(name: str) -> str:
    # A fact about "goblins" is a fact about "Goblin 2".
    return "about:" + (re.sub(r"s?\d*$", "", fold(name)) or fold(name))


def subject(table: Table, name: str) -> Subject:
    return table.entity(subject_key(name), Subject)


def page_of(table: Table, name: str, page: int) -> Subject:
    return table.entity(f"{subject_key(name)}:{page}", Subject)


def namesakes(table: Table, word: str) -> Namesakes:
    return table.entity(f"called:{word}", Namesakes)


def subjects_called(table: Table, name: str) -> list[str]:
    """The name itself if it has notes, else the people, places and threads whose names hold all its words."""
    own = subject(table, name)
    if own.notes or own.pages:
        return [name]
    wanted = set(words(name))
    candidates = dict.fromkeys(each for word in words(name)[:4] for each in namesakes(table, word).names)
    return [each for each in candidates if wanted <= set(words(each))]


def read(table: Table, ids: Iterable[int]) -> Iterator[Note]:
    """Those that stand."""
    notes = (Note.model_validate_json(table.drafts.text(note_key(number)) or "{}") for number in ids)
    return (note for note in notes if note.id and not note.struck)


def notes_about(table: Table, name: str) -> Iterator[Note]:
    """The newest first."""
    own = subject(table, name)
    yield from read(table, reversed(own.notes))
    for page in range(own.pages, 0, -1):
        yield from read(table, reversed(page_of(table, name, page).notes))


def newest_notes(table: Table, before: int | None = None) -> Iterator[Note]:
    count = table.entity(NOTEBOOK, Notebook).count
    return read(table, range(min(count, before - 1) if before else count, 0, -1))


def house_rules(table: Table) -> Iterator[Note]:
    return read(table, reversed(table.entity(NOTEBOOK, Notebook).house_rules))


def is_summed_up(table: Table) -> bool:
    """Whether the last note is a summary, and no time has passed since."""
    newest = next(newest_notes(table), None)
    return bool(newest and newest.kind == "summary" and story(table).summed_up_at == table.scene.clock)


def has_notes(table: Table) -> bool:
    return table.drafts.text(NOTEBOOK) is not None


def gathered(table: Table, name: str, most: int, *, secrets: bool, earlier: bool = False) -> list[Note]:
    """Who or what a subject is, and then the newest notes about it."""
    first = [note for note in read(table, subject(table, name).introduced_by) if secrets or not note.secret]
    rest = (note for note in notes_about(table, name) if (secrets or not note.secret) and note not in first)
    return [*first, *islice((note for note in rest if earlier or not note.earlier), most)][:most]


def facts_about(
    table: Table, subjects: Iterable[str], *, hints: bool = True
) -> list[Fields | Secret] | Secret:
    """Players get the first open ones, or a short list would tell that there are others."""
    called = {subject_key(each): each for name in subjects for each in subjects_called(table, name)}

    def first(*, secrets: bool) -> list[Note]:
        notes = (
            note
            for name in called.values()
            for note in gathered(table, name, FACTS_PER_RESULT, secrets=secrets)
            if hints or note.kind != "hint"
        )
        return sorted(notes, key=lambda note: (note.kind not in NAMED_KINDS, -note.id))[:FACTS_PER_RESULT]

    notes = first(secrets=True)
    shown = [note.shown(FACT_LENGTH_IN_RESULTS) for note in notes]
    if not any(note.secret for note in notes):
        return shown
    return Secret(shown, [note.shown(FACT_LENGTH_IN_RESULTS) for note in first(secrets=False)] or None)


def hints_owed(table: Table, character: Character) -> int:
    # Counted apart from the sheet, because a re-run of the open action resets the sheet.
    if not character.hints_bought:
        return 0
    return max(0, character.hints_bought - table.entity(NOTEBOOK, Notebook).hints_given.get(character.id, 0))

"""`note`: writing in the notebook, and striking from it."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

from pydantic import Field

from mcp_server.kernel import Character, Name, Refusal, Table, Text, Tool, Vocabulary, fold
from mcp_server.kernel.arguments import Action
from mcp_server.kernel.names import words
from mcp_server.story import notes
from mcp_server.story.notes import NAMED_KINDS, NOTEBOOK, NOTES_PER_PAGE, Note, Notebook
from mcp_server.words import Fields, Secret, glossary, msg, public

MOST_OPEN_THREADS = 500
MOST_MET = 24
MOST_SUMMARIES = 8

KINDS = ("fact", "house_rule", "hint", *NAMED_KINDS, "summary")
NOTE_KINDS = Vocabulary("kind", {kind: glossary("kind")[kind] for kind in KINDS})


class TakeNote(Action):
    text: Text | None = Field(None, description="What is true from now on")
    kind: Annotated[str, NOTE_KINDS] = Field(
        "fact", description="thread: a quest or open question; hint pays off an owed hint"
    )
    about: Name | None = Field(None, description="Name of the person, place or thread; a hint's buyer")
    secret: bool = Field(False, description="Hide from players")
    replaces: int | None = Field(None, ge=1, description="Id of a note to strike or thread to resolve")

    when_to_call: ClassVar[str] = "Remember, note or write down a fact or name. A new chat knows only these."
    common: ClassVar[Mapping[str, str]] = {
        "text": "What to remember",
        "kind": "thread: a quest",
        "about": "Its name",
        "secret": "",
        "replaces": "Id of a note or thread that is over",
    }
    asked_for: ClassVar[tuple[str, ...]] = ("text",)
    examples: ClassVar[Mapping[str, Fields]] = {"Remember: the mayor lies.": {"text": "The mayor lies"}}
    other_names: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(("subject", "name"), "about"),
        **dict.fromkeys(("note", "fact", "summary"), "text"),
        "resolves": "replaces",
    }


def _take_note(table: Table, command: TakeNote) -> None:
    if command.kind in ("person", "place") and not (command.about or command.replaces):
        raise Refusal(msg("note-needs-name"))
    if not (command.text or command.replaces or (command.about and command.kind in NAMED_KINDS)):
        raise Refusal(msg("note-needs-text"))
    if command.kind == "thread" and _reports_an_end(table, command.text):
        ended = command.replaces or _open_thread(table, command.about)
        command = command.model_copy(update={"kind": "fact", "replaces": ended}) if ended else command
    old = _strike(table, command.replaces, command) if command.replaces else None
    if old and not command.text:
        return
    kind, about = command.kind, command.about
    if old and old.kind in NAMED_KINDS:
        about = about or old.about
        kind = old.kind if kind == "fact" and old.kind != "thread" else kind
    if kind == "hint" and not any(notes.hints_owed(table, player) for player in table.players()):
        kind = "fact"
        table.advise(msg("no-hint-owed"))
    if kind == "hint":
        about = _pay_hint(table, about).name
    elif about:
        about = _full_name(table, about, introduces=kind in NAMED_KINDS)
    elif kind in ("person", "place"):
        raise Refusal(msg("note-needs-name"))
    note = write(table, kind, command.text or about or "", about, secret=command.secret)
    table.report.fields["note"] = note.id
    if about:
        table.name_deed(Secret(about) if command.secret else about)
    if about and command.about and fold(about) != fold(command.about) and kind != "hint":
        table.advise(msg("note-filed-under", name=public(about)))
    if kind == "thread" and old and old.kind == "thread":
        table.advise(msg("thread-goes-on", id=public(note.id)))
    if kind == "summary" and (threads := list(notes.read(table, notes.story(table).threads[:20]))):
        table.advise(
            msg("threads-still-open", threads=public([f"{n.id} {n.about or ''}".strip() for n in threads]))
        )


def _reports_an_end(table: Table, text: str | None) -> bool:
    """By its first or last word, as "Delivered, and paid" does, unless something is said to be left."""
    said, known = words(text or ""), glossary("thread_word")
    ends, goes_on = ({fold(word) for word in known[key]} for key in ("over", "open"))
    return (
        table.settings.begun_under > 1
        and not ends.isdisjoint((said[0], said[-1]))
        and goes_on.isdisjoint(said)
    )


def _open_thread(table: Table, name: str | None) -> int | None:
    """The only one that is called so."""
    own = notes.notes_about(table, name) if name else ()
    found = [note.id for note in own if note.kind == "thread" and not note.resolved]
    return found[0] if len(found) == 1 else None


def write(table: Table, kind: str, text: str, about: str | None, *, secret: bool = False) -> Note:
    notebook = table.entity(NOTEBOOK, Notebook)
    notebook.count += 1
    note = Note(id=notebook.count, kind=kind, text=text, about=about, secret=secret)
    table.drafts.put(notes.note_key(note.id), note)
    if kind == "house_rule":
        notebook.house_rules.append(note.id)
    elif kind == "summary":
        story = notes.story(table)
        story.summaries = [*story.summaries, note.id][-MOST_SUMMARIES:]
        story.summed_up_at = table.scene.clock
    elif kind == "thread":
        if len(notes.story(table).threads) >= MOST_OPEN_THREADS:
            raise Refusal(msg("too-many-threads", limit=public(MOST_OPEN_THREADS)))
        notes.story(table).threads.append(note.id)
    if about:
        _file_under(table, about, note)
    return note


def _full_name(table: Table, about: str, *, introduces: bool) -> str:
    """A character's or a known subject's, if one alone is called so."""
    if len(named := table.roster.vocabulary.matches(about)) == 1:
        full_name = table.roster.names[named[0]]
        if fold(about) in map(fold, [full_name, *full_name.split()]):
            return full_name
    # "Ashford" is a new place beside "Ashford Mill", but a fact about "Marta" is one about "Old Marta".
    known = [] if introduces else notes.subjects_called(table, about)
    is_open = len(known) == 1 and notes.gathered(table, known[0], 1, secrets=False)
    return known[0] if is_open else about


def _file_under(table: Table, about: str, note: Note) -> None:
    subject = notes.subject(table, about)
    # Campaigns from before pages keep one list, so that their entries come out as they did.
    if len(subject.notes) >= NOTES_PER_PAGE and table.settings.begun_under > 1:
        subject.pages += 1
        notes.page_of(table, about, subject.pages).notes, subject.notes = subject.notes, []
    subject.notes.append(note.id)
    introductions = list(notes.read(table, subject.introduced_by))
    if note.kind in NAMED_KINDS:
        _make_known(table, about)
        # What more is said of someone does not push out who they are.
        if not any(each.secret == note.secret and not each.resolved for each in introductions):
            introductions = [each for each in introductions if each.secret != note.secret] + [note]
            subject.introduced_by = [each.id for each in introductions]
    for met in introductions:
        if met.kind != "thread" and (met.secret or not note.secret):
            _bring_to_mind(table, met)


def _make_known(table: Table, name: str) -> None:
    for word in dict.fromkeys(words(name)):
        known = notes.namesakes(table, word)
        others = [each for each in known.names if notes.subject_key(each) != notes.subject_key(name)]
        known.names = [*others, name][-notes.MOST_NAMESAKES :]


def _bring_to_mind(table: Table, met: Note) -> None:
    names = notes.lately(table, met.kind, secret=met.secret).names
    names[met.id] = names.pop(met.id, met.about or "")
    if len(names) > MOST_MET:
        del names[next(iter(names))]


def _strike(table: Table, number: int, command: TakeNote) -> Note:
    note = table.entity(notes.note_key(number), Note)
    if not note.id or note.struck:
        raise Refusal(msg("no-such-note", id=public(number)))
    story = notes.story(table)
    story.threads = [each for each in story.threads if each != number]
    notes.lately(table, note.kind, secret=note.secret).names.pop(number, None)
    if note.kind == "thread" and not (note.resolved or command.kind == "thread"):
        note.resolved = True
        name = public(note.about or number)
        table.say(
            msg("thread-resolved", name=name) if not note.secret else msg("secret-thread-resolved", name=name)
        )
        return note
    # Narrators rewrite someone's note with the news alone, which would lose who they were.
    note.earlier = note.kind in ("person", "place") and bool(command.text) and not note.earlier
    note.struck = not note.earlier
    if note.about:
        subject = notes.subject(table, note.about)
        subject.notes = [each for each in subject.notes if each != number or note.earlier]
        subject.introduced_by = [each for each in subject.introduced_by if each != number]
    return note


def _pay_hint(table: Table, about: str | None) -> Character:
    owed = [player for player in table.players() if notes.hints_owed(table, player)]
    named = [player for player in owed if about and player.id in table.roster.vocabulary.matches(about)]
    if len(named or owed) > 1:
        raise Refusal(msg("hints-owed-to", names=owed))
    buyer, given = (named or owed)[0], table.entity(NOTEBOOK, Notebook).hints_given
    given[buyer.id] = given.get(buyer.id, 0) + 1
    return buyer


NOTE = Tool(
    "note",
    "Remember each person, place, quest and fact as it comes up, and a summary when the evening ends: a new "
    "chat knows only what was noted. Notes come back in the recap and with results about their subject.",
    TakeNote,
    _take_note,
    mode="apart",
)

"""What `look_up` says of fronts: the book's lists, and the campaign's own."""

from collections.abc import Iterator

from mcp_server.kit import (
    Joined,
    Localised,
    Phrase,
    Secret,
    Table,
    Topic,
    fold,
    msg,
    public,
    term,
)
from mcp_server.rules.dungeon_world.world import fronts
from mcp_server.rules.dungeon_world.world.fronts import (
    TYPES,
    dangers_of,
    fronts_of,
    localised,
    nature,
    type_term,
)
from mcp_server.story import notes
from mcp_server.story.calendar import day_of
from mcp_server.story.clocks import Clock

MOST_NOTES = 12


def _whole(table: Table, danger: Clock) -> Phrase:
    filled = danger.filled(day_of(table.scene.clock))
    steps = [f"[{'x' if at < filled else ' '}] {step}" for at, step in enumerate(danger.steps)] or ["-"]
    course = msg(
        "dw-danger-course",
        name=danger,
        filled=public(filled),
        size=public(danger.size),
        portents=Joined(steps[:-1] or ["-"], "; "),
        doom=public(steps[-1].rstrip(".")),
    )
    return Joined([course, nature(danger)], " ")


def _heading(danger: Clock) -> Phrase:
    scope = term("dw_front", danger.details.get("scope", "adventure"))
    return msg("dw-front-heading", scope=scope, name=public(danger.front))


def _stakes_and_cast(table: Table, front: str) -> Phrase:
    own = sorted(notes.gathered(table, front, MOST_NOTES, secrets=True), key=lambda note: note.id)
    stakes = [note.text for note in own if note.kind == "thread" and not note.resolved]
    others = [note.text.rstrip(".") for note in own if note.kind != "thread"]
    parts = [
        msg("dw-front-stakes", stakes=Joined(stakes, " ")) if stakes else None,
        msg("dw-front-cast", cast=Joined(others, "; ")) if others else None,
    ]
    return Joined(parts, " ")


def topics(table: Table) -> Iterator[Topic]:
    yield from _book_topics(table)
    for front in fronts_of(table).ids:
        dangers, more = dangers_of(table, front), _stakes_and_cast(table, front)
        wholes = [_whole(table, danger) for danger in dangers]
        yield Topic(front, Joined([_heading(dangers[0]), *wholes, more], " "), secret=True)
        for danger, whole in zip(dangers, wholes, strict=True):
            if fold(danger.name) != fold(front):
                yield Topic(danger.name, Joined([_heading(danger), whole, more], " "), secret=True)


def _book_topics(table: Table) -> Iterator[Topic]:
    data, own = fronts.data(), fronts_of(table).ids
    running = Secret(msg("dw-fronts-running", fronts=public(own))) if own else None
    yield Topic(term("dw_topic", "fronts"), Joined([msg("dw-about-fronts"), running], " "))
    dooms = [
        Joined([term("dw_doom", key), Localised(tuple(text))], ": ") for key, text in data["dooms"].items()
    ]
    yield Topic(term("dw_topic", "dooms"), msg("dw-about-dooms", dooms=Joined(dooms, "; ")))
    overview, query = [], getattr(table.command, "query", "")
    for key, kind in data["kinds"].items():
        types = [
            Joined([type_term(each), " (", Localised(tuple(impulse)), ")"], "")
            for each, impulse in kind["types"].items()
        ]
        overview.append(Joined([type_term(key), Joined(list(map(type_term, kind["types"])))], ": "))
        # Only by name, so that these many words do not answer searches for something else.
        if TYPES.find(query) in (key, *kind["types"]):
            text = msg("dw-about-danger-kind", types=types, moves=Joined(localised(kind["moves"]), "; "))
            yield Topic(type_term(key), text, [query])
    yield Topic(term("dw_topic", "dangers"), msg("dw-about-dangers", kinds=Joined(overview, "; ")))

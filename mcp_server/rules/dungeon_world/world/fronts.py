"""Fronts. A danger is a secret clock: its steps are the grim portents, and the last is the doom.

Stakes and cast are secret notes about the front, which are recalled, found and resolved like any other.
"""

import re
from collections.abc import Mapping
from typing import Annotated, ClassVar

from pydantic import Field

from mcp_server.kit import (
    UNLISTED,
    Fields,
    Joined,
    Localised,
    Name,
    Phrase,
    Refusal,
    Secret,
    Table,
    Term,
    Text,
    Tool,
    Vocabulary,
    fold,
    glossary,
    msg,
    public,
    read_data,
    term,
)
from mcp_server.rules.dungeon_world.content.library import DATA
from mcp_server.story import clocks, note_taking, notes
from mcp_server.story.calendar import day_of
from mcp_server.story.clock_ticking import LARGEST, LONGEST_STEP, TICK_CLOCK, TickClock, tick_clock
from mcp_server.story.clocks import Clock

TYPES = Vocabulary("danger", {**glossary("dw_danger"), **glossary("dw_danger_kind")})
SCOPES = Vocabulary.of("dw_front")

Line = Annotated[Text, Field(max_length=LONGEST_STEP)]


class TickDanger(TickClock):
    front: Name | None = Field(
        None, description='Makes it a danger of this front ("campaign: X"); steps = portents'
    )
    danger: Line | None = Field(None, description='Type: cult, horde… or "cult: own impulse"')
    doom: Line | None = Field(None, description="Impending doom")
    stakes: list[Line] = Field([], max_length=10, description="The front's questions")
    cast: list[Line] = Field([], max_length=10, description="Its people")
    impulse: Annotated[Line | None, UNLISTED] = Field(None, description="A danger's own")
    moves: Annotated[list[Line], UNLISTED] = Field([], max_length=10, description="A danger's own GM moves")

    common: ClassVar[Mapping[str, str]] = {}
    other_names: ClassVar[Mapping[str, str]] = {
        "type": "danger",
        "danger_type": "danger",
        "grim_portents": "steps",
        "impending_doom": "doom",
    }


def data() -> Fields:
    return read_data(DATA / "fronts.toml")


def dangers_of(table: Table, front: str | None = None) -> list[Clock]:
    dangers = (clock for clock in clocks.all_clocks(table) if clock.front)
    return [each for each in dangers if front is None or fold(each.front) == fold(front)]


def fronts_of(table: Table) -> Vocabulary:
    return Vocabulary("front", dict.fromkeys((each.front for each in dangers_of(table)), ()))


def _tick(table: Table, command: TickDanger) -> None:
    is_shaped = bool(command.steps or command.size)
    old = clocks.called(table, command.name, exactly=is_shaped)
    front = fronts_of(table).find(command.name)
    if front and not is_shaped and not clocks.called(table, command.name, exactly=True):
        _address_front(table, front, command)
    elif _describes(command):
        _write_danger(table, command, old)
    else:
        was = old.filled(day_of(table.scene.clock)) if old else 0
        clock = tick_clock(table, command)
        if clock.front and not command.remove and clock.filled(day_of(table.scene.clock)) > was:
            _come_to_pass(table, clock)


def _describes(command: TickDanger) -> bool:
    own = (command.danger, command.doom, command.impulse, command.moves)
    return any((command.front, command.stakes, command.cast, *own))


def _address_front(table: Table, front: str, command: TickDanger) -> None:
    dangers = dangers_of(table, front)
    table.name_deed(Secret(front))
    if command.remove:
        for danger in dangers:
            clocks.all_clocks(table).remove(danger)
            table.say(danger.mark(msg("clock-removed", name=danger)))
        _ask_about_stakes(table, front)
    elif command.stakes or command.cast or command.front:
        _join(table, dangers, command.front or front)
        _note_stakes_and_cast(table, dangers[0].front, command)
        table.advise(msg("dw-front-kept", name=public(dangers[0].front)))
    else:
        raise Refusal(msg("dw-tick-a-danger", name=public(front), dangers=dangers))


def _write_danger(table: Table, command: TickDanger, old: Clock | None) -> None:
    if command.remove:
        tick_clock(table, command)
        return
    if not (command.steps or (old and old.steps)):
        raise Refusal(msg("dw-danger-needs-portents"))
    details, steps = (old.details if old else {}) | _details(command), command.steps
    if command.doom and fold(command.doom) not in map(fold, steps[-1:]):
        steps = [*(steps or (old.steps[:-1] if old else ())), command.doom]
    if len(steps) > LARGEST:
        raise Refusal(msg("clock-too-many-steps", limit=public(LARGEST)))
    is_known = bool(old and old.front)
    # Naming its front again is how a caller says which danger to tick.
    only_names = is_known and old and details == old.details and not (steps or command.stakes or command.cast)
    ticks = only_names and old and fold(_scoped(command.front or "")[1]) == fold(old.front)
    changes: Fields = {"steps": steps, "secret": command.secret}
    if command.secret is None and not is_known:
        changes["secret"] = True
    if not ticks and command.by is None:
        changes["by"] = 0
    if steps and command.size == len(command.steps):
        changes["size"] = None
    if old and not command.steps:
        changes["name"] = old.name
    day = day_of(table.scene.clock)
    was = old.filled(day) if old else 0
    clock = tick_clock(table, command.model_copy(update=changes))
    clock.details = details
    _join(table, [clock], command.front or clock.front or clock.name)
    _note_stakes_and_cast(table, clock.front, command)
    table.report.fields["clocks"] = [clock.shown(day, reached_after=was)]
    if clock.filled(day) > was:
        _come_to_pass(table, clock)
    else:
        table.advise(nature(clock))
        table.advise(msg("dw-danger-kept") if "type" in details else msg("dw-danger-has-no-type"))


def _details(command: TickDanger) -> dict[str, str]:
    """Words that name no type are the impulse."""
    parts = [part.strip(" )") for part in re.split(r"[:(/]", command.danger or "") if part.strip(" )")]
    types = [key for part in parts if (key := _type_called(part))]
    rest = [part for part in parts if not _type_called(part) and fold(part) not in ("impulse", "antrieb")]
    details = {
        "type": min(types, key=lambda key: key in glossary("dw_danger_kind"), default=""),
        "impulse": command.impulse or ": ".join(rest),
        "moves": "; ".join(command.moves),
    }
    return {key: value for key, value in details.items() if value}


def _type_called(text: str) -> str | None:
    found = TYPES.matches(text)
    return found[0] if len(found) == 1 else None


def _scoped(written: str) -> tuple[str | None, str]:
    """From "campaign: The Long Night" or "The Long Night (campaign)"."""
    for pattern in (r"(?P<scope>[^:]+):(?P<name>.+)", r"(?P<name>.+)\((?P<scope>[^()]+)\)"):
        if (match := re.fullmatch(pattern, written)) and (scope := SCOPES.find(match["scope"])):
            return scope, match["name"].strip()
    return None, written


def _join(table: Table, dangers: list[Clock], written: str) -> None:
    scope, name = _scoped(written)
    name = fronts_of(table).find(name) or name
    scope = scope or next((each.details.get("scope") for each in dangers_of(table, name)), None)
    for danger in dangers:
        danger.front = name
    for danger in dangers_of(table, name) if scope else ():
        danger.details["scope"] = scope or ""


def _note_stakes_and_cast(table: Table, front: str, command: TickDanger) -> None:
    known = {note.text for note in notes.notes_about(table, front)}
    lines = [("thread", question) for question in command.stakes] + [("fact", who) for who in command.cast]
    for kind, text in dict.fromkeys(lines):
        if text and text not in known:
            note_taking.write(table, kind, text, front, secret=True)


def _come_to_pass(table: Table, danger: Clock) -> None:
    day = day_of(table.scene.clock)
    if danger.filled(day) < danger.size:
        table.advise(Joined([msg("dw-portent-passes"), nature(danger)], " "))
        return
    table.advise(msg("dw-doom-sets-in"))
    if all(each.filled(day) == each.size for each in dangers_of(table, danger.front)):
        _ask_about_stakes(table, danger.front)


def _ask_about_stakes(table: Table, front: str) -> None:
    own = notes.notes_about(table, front)
    if open_ones := sorted(note.id for note in own if note.kind == "thread" and not note.resolved):
        table.advise(msg("threads-still-open", threads=public(open_ones)))


def type_term(key: str) -> Term:
    return term("dw_danger" if key in glossary("dw_danger") else "dw_danger_kind", key)


def localised(texts: list[list[str]]) -> list[Phrase]:
    return [Localised(tuple(text)) for text in texts]


def nature(danger: Clock) -> Phrase:
    """Its type, impulse and GM moves, as far as it has them."""
    key, kinds = danger.details.get("type", ""), data()["kinds"]
    kind = kinds.get(key) or next((each for each in kinds.values() if key in each["types"]), None)
    usual = Localised(tuple(kind["types"][key])) if kind and key in kind["types"] else None
    impulse = danger.details.get("impulse") or usual
    moves = Joined([danger.details.get("moves"), *localised(kind["moves"] if kind else [])], "; ")
    parts = [
        msg("dw-danger-type", type=type_term(key)) if kind else None,
        msg("dw-danger-impulse", impulse=public(impulse)) if impulse else None,
        msg("dw-danger-moves", moves=moves) if moves.parts else None,
    ]
    return Joined(parts, " ")


TICK_DANGER = Tool(TICK_CLOCK.name, TICK_CLOCK.description, TickDanger, _tick, mode="apart")

"""`note` with `tags`: making a place a steading, and changing it."""

import re
from collections.abc import Mapping
from typing import ClassVar, NamedTuple

from pydantic import Field

from mcp_server.kit import (
    Joined,
    Refusal,
    Table,
    Tags,
    Tool,
    Vocabulary,
    glossary,
    in_language,
    msg,
    public,
    term,
)
from mcp_server.rules.dungeon_world.world.steadings import changes
from mcp_server.rules.dungeon_world.world.steadings.steading import (
    SCALES,
    Map,
    Steading,
    arrive,
    data,
    levels,
    map_of,
    rank,
    where_the_party_is,
)
from mcp_server.story import notes
from mcp_server.story.note_taking import NOTE, TakeNote

MOST_STEADINGS = 100
MOST_TAGS = 40
LINKS = ("oath", "trade", "enmity", "attacks")
LISTS = (*LINKS, "resource", "need", "exotic")
"""Tags that may name several things at once."""
TO_BE_NAMED = (*LISTS, "religion", "history", "guild", "personage", "craft", "blight", "power")

SIZES = Vocabulary.of("dw_steading", "tag")
_KINDS = ("steading", "scale", *SCALES, "steading_tag", "steading_deed")
WORDS = Vocabulary("tag", {key: names for kind in _KINDS for key, names in glossary(f"dw_{kind}").items()})


class NoteSteading(TakeNote):
    tags: Tags = Field([], description='Of a steading: village, "need: food", +defenses, here')

    common: ClassVar[Mapping[str, str]] = {}


class _Written(NamedTuple):
    sign: str
    word: str
    detail: str


def _read(text: str) -> _Written:
    sign = text[0].replace("−", "-") if text[0] in "+-−" else ""
    word, detail = [*re.split("[:(=]", text[len(sign) :], maxsplit=1), ""][:2]
    first, _, rest = word.strip().partition(" ")
    # "need food", "prosperity poor"
    if not detail and not WORDS.find(word) and WORDS.find(first) in (*SCALES, *LISTS):
        word, detail = first, rest
    return _Written(sign, word.strip(), detail.strip(" )"))


def _written(tags: list[str]) -> list[_Written]:
    """A list that came as one text was also split at the commas within brackets."""
    whole: list[str] = []
    for tag in filter(None, tags):
        is_open = whole and whole[-1].count("(") > whole[-1].count(")")
        whole.append(f"{whole.pop()}, {tag}" if is_open else tag)
    return list(map(_read, whole))


def _note_steading(table: Table, command: NoteSteading) -> None:
    if not command.about or command.kind not in ("place", "fact"):
        raise Refusal(msg("dw-tags-are-for-places"))
    world, written = map_of(table), _written(command.tags)
    size = next(filter(None, (SIZES.find(each.word) for each in written)), None)
    known = world.called(command.about, exactly=bool(size))
    if not known and [(each.sign, WORDS.find(each.word)) for each in written] == [("", "here")]:
        _arrive_elsewhere(table, command)
        return
    steading = known or _found(table, world, command, size)
    before = steading.model_copy(deep=True)
    steading.size = size or steading.size
    for each in written:
        _apply(table, steading, each, secret=command.secret and not steading.secret)
    if len(steading.marks) > MOST_TAGS:
        raise Refusal(msg("dw-too-many-tags", limit=public(MOST_TAGS)))
    if command.text or command.replaces or not known:
        plain = in_language(glossary("dw_steading")[steading.size], table.settings.language)
        is_noted = bool(notes.gathered(table, steading.name, 1, secrets=command.secret))
        text = command.text or (None if command.replaces or is_noted else plain)
        kind = command.kind if known else "place"
        if text or command.replaces:
            NOTE.rule(table, command.model_copy(update={"about": steading.name, "kind": kind, "text": text}))
    if command.text and not command.secret:
        steading.secret = False
    table.name_deed(steading.name if not (command.secret or steading.secret) else term("kind", "place"))
    table.say(steading.described(whole=command.secret))
    if where_the_party_is(table) is steading and (not known or steading == before):
        table.advise(msg("dw-party-is-in", name=steading))
    if not known and (blank := [tag.id for tag in steading.marks if tag.id in TO_BE_NAMED and not tag.text]):
        table.advise(msg("dw-tags-to-name", tags=[term("dw_steading_tag", key) for key in blank]))


def _arrive_elsewhere(table: Table, command: NoteSteading) -> None:
    """At a place that is no steading. Everyone knows where they are, so its name is no secret."""
    if command.text or command.replaces or not notes.subjects_called(table, command.about or ""):
        NOTE.rule(table, command.model_copy(update={"kind": "place"}))
    notes.whereabouts(table).place = command.about or ""
    table.say(msg("dw-party-has-come-to", name=public(command.about)))


def _found(table: Table, world: Map, command: NoteSteading, size: str | None) -> Steading:
    if size is None:
        raise Refusal(msg("dw-steading-needs-size"))
    if len(world.steadings) >= MOST_STEADINGS:
        raise Refusal(msg("dw-too-many-steadings", limit=public(MOST_STEADINGS)))
    steading = Steading(name=command.about or "", size=size, secret=command.secret)
    _apply_all(table, steading, data()["defaults"][size], "", secret=False)
    if not (world.steadings or steading.secret or notes.whereabouts(table).place):
        arrive(table, steading)
    world.steadings.append(steading)
    return steading


def _apply_all(table: Table, steading: Steading, tags: list[str], given: str, *, secret: bool) -> None:
    """Tags of the book's, whose details are ids, or "*" for what the caller gave."""
    for sign, word, detail in map(_read, tags):
        own = (
            given
            if detail == "*"
            else in_language(data()["details"].get(detail, ()), table.settings.language)
        )
        if sign != "-" or word in SCALES or steading.having(word, own):
            _apply(table, steading, _Written(sign, word, own), secret=secret)


def _apply(table: Table, steading: Steading, written: _Written, *, secret: bool) -> None:
    sign, word, detail = written
    key, world = WORDS.find(word), map_of(table)
    if key is None:
        _apply_option(table, steading, written, secret=secret)
    elif key in SCALES:
        _move_on_scale(steading, key, written)
    elif scale := next((scale for scale in SCALES if key in levels(scale)), None):
        if sign == "-":
            raise Refusal(msg("dw-scale-needs-level", levels=_levels(scale), scale=term("dw_scale", scale)))
        steading.ranks[scale] = rank(scale, key)
    elif key == "here" and sign == "-":
        if where_the_party_is(table) is steading:
            notes.whereabouts(table).place = ""
    elif key == "here":
        arrive(table, steading)
    elif key == "grow":
        changes.grow(steading)
    elif key == "captures":
        changes.capture(table, steading, detail)
    elif key not in SIZES.ids:
        for part in re.split(",| and | und ", detail) if key in LISTS else [detail]:
            other = world.called(part.strip(), exactly=True) if key in LINKS else None
            _tag(steading, sign, key, other.name if other else part.strip(), secret=secret)


def _tag(steading: Steading, sign: str, key: str, text: str, *, secret: bool) -> None:
    if sign != "-":
        steading.gain(key, text, secret=secret)
    elif steading.having(key, text or None):
        steading.lose(key, text or None)
    else:
        raise Refusal(Joined([msg("dw-has-no-such-tag"), steading.described()], " "))


def _levels(scale: str) -> Joined:
    return Joined([term(f"dw_{scale}", level) for level in levels(scale)])


def _move_on_scale(steading: Steading, scale: str, written: _Written) -> None:
    if level := Vocabulary.of(f"dw_{scale}").find(written.detail):
        steading.ranks[scale] = rank(scale, level)
    elif written.sign and not written.detail:
        steading.shift(scale, 1 if written.sign == "+" else -1)
    else:
        raise Refusal(msg("dw-scale-needs-level", levels=_levels(scale), scale=term("dw_scale", scale)))


def _apply_option(table: Table, steading: Steading, written: _Written, *, secret: bool) -> None:
    options = {each["name"][0]: each for each in data()["options"].get(steading.size, ())}
    key = Vocabulary("option", {key: each["name"] for key, each in options.items()}).find(written.word)
    if key is None or written.sign == "-":
        unknown = msg("dw-no-steading-tag", text=public(written.word))
        raise Refusal(Joined([unknown, WORDS.suggested(written.word)], " "))
    _apply_all(table, steading, options[key]["tags"], written.detail, secret=secret)


NOTE_STEADING = Tool(NOTE.name, NOTE.description, NoteSteading, _note_steading, mode="apart")

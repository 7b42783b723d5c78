"""A call in which strict function calling filled every listed field, turned back into the plain call.

Only the gate does this. The journal holds the plain call, so whatever reads it again takes it at its word.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from pydantic import BaseModel

from mcp_server.kernel import fold
from mcp_server.kernel.arguments import Command
from mcp_server.kernel.faults import Faults
from mcp_server.kernel.forgiving import NEUTRAL, is_blank
from mcp_server.kernel.listed_fields import MORE, ZEROS, ArgumentField, fields_of, takes_zeros
from mcp_server.referee.more import with_more
from mcp_server.referee.rulebook import Rulebook
from mcp_server.referee.seats.rights import GM_ARGUMENTS
from mcp_server.referee.strict import NOT_LISTED
from mcp_server.words import Fields, msg, public

MOST_ZEROS_READ = 2000
WITHHELD = (frozenset(NOT_LISTED), frozenset(GM_ARGUMENTS), frozenset({"campaign"}))
"""What a strict server, a player's seat and a tie to one campaign leave out of the list."""


@dataclass(frozen=True)
class _Slot:
    """A listed field of one object of the call."""

    field: ArgumentField
    holder: Mapping[str, Any]
    within: frozenset[str]
    """What `zeros` may call the objects around it."""

    @property
    def is_given(self) -> bool:
        return self.field.key in self.holder

    @property
    def is_zero(self) -> bool:
        return _is_zero(self.holder.get(self.field.key))

    @property
    def place(self) -> "Place":
        return id(self.holder), self.field.key


Place = tuple[int, str]


def plain_call(rulebook: Rulebook, tool: str, arguments: Mapping[str, Any]) -> Fields:
    model = rulebook.command_model(tool)
    if MORE in arguments:
        return with_more(model, _plain_compact_call(rulebook, model, arguments))
    if ZEROS not in arguments and not arguments.keys() >= _in_any_filled_call(rulebook, model):
        return dict(arguments)
    if _has_just_the_common_fields(model, arguments):
        return _plain_compact_call(rulebook, model, arguments)
    if ZEROS not in arguments and (
        takes_zeros(model) or not _in_every_list(rulebook, model) <= set(arguments)
    ):
        return dict(arguments)
    slots = list(_slots(model, arguments, frozenset()))
    meant = _meant_zeros(arguments.get(ZEROS), slots)
    is_filled = _has_every_field(rulebook, slots) and not _fills_with_null(slots)
    plain = _without_filler(model, arguments, meant) if is_filled else arguments
    return {key: value for key, value in plain.items() if key != ZEROS}


def _has_just_the_common_fields(model: type[BaseModel], arguments: Mapping[str, Any]) -> bool:
    """And no object, which only the full list asks for."""
    fields = fields_of(model)
    return all(
        key in fields
        and fields[key].is_common
        and not any(isinstance(each, dict) for each in (value if isinstance(value, list) else [value]))
        for key, value in arguments.items()
    )


def _plain_compact_call(rulebook: Rulebook, model: type[BaseModel], arguments: Mapping[str, Any]) -> Fields:
    """A zero that is meant stands in the `more` of `other_tool`."""
    for_turns = getattr(model, "for_turns", ())
    unlisted = () if any(key in arguments for key in for_turns) else for_turns
    if any(key not in arguments and key not in unlisted for key in _in_every_compact_list(rulebook, model)):
        return dict(arguments)
    listed = (field for key, field in fields_of(model).items() if field.is_common and key not in unlisted)
    slots = [_Slot(field, arguments, frozenset()) for field in listed]
    is_filled = _has_every_field(rulebook, slots) and not _fills_with_null(slots)
    return _without_filler(model, arguments, set()) if is_filled else dict(arguments)


def _is_zero(value: object) -> bool:
    return value in (0, [], {})


@cache
def _in_every_list(rulebook: Rulebook, model: type[BaseModel]) -> frozenset[str]:
    shared = (
        key for key, field in fields_of(model).items() if field.is_listed and not _owners(rulebook, field)
    )
    return frozenset(shared).difference(*WITHHELD)


@cache
def _in_every_compact_list(rulebook: Rulebook, model: type[BaseModel]) -> frozenset[str]:
    return frozenset(key for key in _in_every_list(rulebook, model) if fields_of(model)[key].is_common)


@cache
def _in_any_filled_call(rulebook: Rulebook, model: type[BaseModel]) -> frozenset[str]:
    return _in_every_compact_list(rulebook, model).difference(getattr(model, "for_turns", ()))


def _owners(rulebook: Rulebook, field: ArgumentField) -> set[str]:
    return rulebook.adding(field.model, field.name)


def _slots(model: type[BaseModel], holder: Mapping[str, Any], within: frozenset[str]) -> Iterator[_Slot]:
    within |= {fold(str(holder["name"]))} if "name" in holder else set()
    for key, field in fields_of(model).items():
        if field.is_listed:
            yield _Slot(field, holder, within)
        value = holder.get(key)
        for at, entry in enumerate(value if isinstance(value, list) else [value]):
            if field.inner and isinstance(entry, dict):
                yield from _slots(field.inner, entry, within | {fold(key), fold(f"{key}[{at}]"), str(at)})


def _has_every_field(rulebook: Rulebook, slots: list[_Slot]) -> bool:
    """Of some list that a server can show: whole rule sets, and what it withholds, are missing or not."""
    given = [slot.field for slot in slots if slot.is_given]
    keys = {field.key for field in given}
    withheld = {key for group in WITHHELD if group.isdisjoint(keys) for key in group}
    missing = [slot.field for slot in slots if not slot.is_given and slot.field.key not in withheld]
    owners = [_owners(rulebook, field) for field in missing]
    absent = set[str]().union(*owners)
    is_missed = any((own := _owners(rulebook, field)) and own <= absent for field in given)
    return all(owners) and not is_missed and absent != rulebook.rule_sets.keys()


def _fills_with_null(slots: list[_Slot]) -> bool:
    """A client that says "not given" by null, and by nothing else, means its zeros."""
    values = [slot.holder[slot.field.key] for slot in slots if slot.is_given]
    idle = (
        slot.is_zero and not (slot.field.zero_can_be_meant or slot.field.info.is_required()) for slot in slots
    )
    return None in values and "" not in values and not any(idle)


def _meant_zeros(written: object, slots: list[_Slot]) -> set[Place]:
    if isinstance(written, list):
        written = ",".join(map(str, written))
    text = "" if is_blank(written) or not written else str(written)[:MOST_ZEROS_READ]
    zeros, meant = [slot for slot in slots if slot.is_zero], set[Place]()
    with Faults() as faults:
        for path in filter(None, map(str.strip, re.split("[,;]", text))):
            *around, key = map(fold, re.split("[.:]", path))
            named = {slot.place for slot in zeros if fold(slot.field.key) == key and slot.within >= {*around}}
            if not named and fold(path) not in ("none", "keine", NEUTRAL):
                faults.add("", msg("zeros-names-nothing", text=public(path[:80])))
            meant |= named
    return meant


def _without_filler(model: type[BaseModel], holder: Mapping[str, Any], meant: set[Place]) -> Fields:
    """Empty for an inner object that says nothing, whatever its required fields were filled with."""
    fields, plain, says_something = fields_of(model), Fields(), False
    for key, given in holder.items():
        field = fields.get(key)
        if field is None or (id(holder), key) in meant:
            plain[key], says_something = given, True
            continue
        value = _cleaned(field, given, meant)
        is_filler = is_blank(value) or _is_zero(value) or value in field.members[:1]
        if not is_filler or field.info.is_required():
            plain[key] = value
        says_something |= not is_filler
    return plain if says_something or issubclass(model, Command) else {}


def _cleaned(field: ArgumentField, value: Any, meant: set[Place]) -> Any:
    if isinstance(value, list) and field.shape.item:
        entries = (_cleaned(field, entry, meant) if isinstance(entry, dict) else entry for entry in value)
        return [entry for entry in entries if not (is_blank(entry) or _is_zero(entry))]
    return _without_filler(field.inner, value, meant) if field.inner and isinstance(value, dict) else value

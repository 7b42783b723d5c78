"""Objects written as one line of text, such as "Ada, fighter, str 16, gear sword, rope".

The gate turns them into objects, so the journal never holds one. Text in which nothing but a name can be
made out stays a name, commas and all.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from itertools import takewhile
from typing import Any

from mcp_server.kernel import Refusal, Table, fold
from mcp_server.kernel.argument_types import keys_of
from mcp_server.kernel.arguments import Command
from mcp_server.kernel.commands import KINDS, GearEntry, NewCharacter
from mcp_server.kernel.faults import Faults
from mcp_server.kernel.forgiving import COMMA_LIST, LONGEST_LIST
from mcp_server.kernel.listed_fields import ArgumentField, fields_of
from mcp_server.kernel.names import CONJUNCTIONS
from mcp_server.kernel.state import Entities
from mcp_server.parsing import load_json
from mcp_server.referee.engine import look_at
from mcp_server.referee.offhand import as_a_weapon, is_an_ally, keyed_offhand
from mcp_server.referee.rulebook import Rulebook
from mcp_server.rules.common import adding
from mcp_server.rules.common.counted_names import counted_item
from mcp_server.rules.common.fights import options
from mcp_server.rules.common.gear.money import sum_in
from mcp_server.rules.common.gear.tags import is_a_known_tag
from mcp_server.words import Fields, msg, public

LONGEST_LINE = 2000
MOST_WORDS_OF_A_NAME = 3
MISSPELT = 0.75

_PART = re.compile(r'(?:"[^"]*"|\([^()]*\)|[^,;])+')
_HEAD_AND_REST = re.compile(r'("[^"]*"|[^(:]+?) ?(?:\((.*)\)|: (.*))')
_LIST_IN_BRACKETS = re.compile(r"\b(\w{1,20}):? \[([^\[\]]*)\]")
_NUMBER = re.compile(r"[-+−–]?\d+(?:\.\d+)?m?")
_DICE = re.compile(r"\d*[dw]\d+(?:[-+]\d+)?", re.IGNORECASE)
_KEY_AND_VALUE = re.compile(r"([^:=]+)[:=](.*)")
_NAME_AND_NUMBER = re.compile(r"\D+[ +−–-]\d+(?:/\d+)?")  # "Spot +5" begins a list, though it is a text.
_SIGNED_AT_THE_END = re.compile(r" [-+]\d+$")  # No part of a name, though its key is unknown.
_NUMBER_AT_THE_END = re.compile(r"(.+?) (?:for |für )?(\d+ \w+)")
_MONEY = re.compile(r"[$€£] ?\d+|\d+ ?[$€£]")
_DESCRIBES = re.compile(r"(?!(?:the|der|die|das|of|von|son|daughter|jr|sr|called|genannt)\b)[a-zäöü]")

Path = tuple[str, ...]


def read_with_lines(rulebook: Rulebook, state: Entities, tool: str, arguments: Mapping[str, Any]) -> Command:
    model, read = rulebook.command_model(tool), dict(arguments)
    if arguments.keys() <= _never_lines(model):
        return model.read(read)
    with Faults() as faults:
        for key, given in arguments.items():
            field = fields_of(model).get(key) or fields_of(model).get(keys_of(model).find(str(key)) or "")
            if not (field and _takes_lines(field) and any(map(_is_text, _entries(given)))):
                continue
            line = _Line(rulebook, look_at(state, rulebook), field.inner)
            read[key] = _entries(given)
            for at, entry in enumerate(read[key][:LONGEST_LIST]):
                with faults.of(f"{field.key}[{at}]"):
                    read[key][at] = line.read(entry) if _is_text(entry) else entry
    return model.read(read)


def _entries(given: Any) -> list[Any]:
    if not isinstance(given, str):
        return list(given) if isinstance(given, list | tuple) else [given]
    if given.lstrip().startswith("["):
        with suppress(ValueError):
            return list(load_json(given))
    return given.strip().splitlines() if _is_text(given) else [given]


def _is_text(value: object) -> bool:
    return isinstance(value, str) and len(value) <= LONGEST_LINE and value.lstrip()[:1] not in ("", "[", "{")


def _takes_lines(field: ArgumentField) -> bool:
    return field.shape.item is not None and bool(getattr(field.inner, "shorthand", None))


@cache
def _never_lines(model: type[Command]) -> frozenset[str]:
    return frozenset(key for key, field in fields_of(model).items() if not _takes_lines(field))


def _parts(text: str) -> list[str]:
    return [part for found in _PART.findall(text) if (part := " ".join(found.split()))]


@dataclass(frozen=True)
class _Said:
    """A value, and the fields that it may be for."""

    fields: Mapping[Path, ArgumentField]
    value: Any
    runs_on: bool = False
    """The parts after it belong to it, up to the next one that says something of its own."""


Heard = list[tuple[str, list[_Said]]]
"""Each part of a line, with what it says."""


class _Line:
    def __init__(self, rulebook: Rulebook, table: Table, model: Any) -> None:
        self._rulebook, self._table, self._model = rulebook, table, model
        self._own = self._in_use(model)
        self._groups = {key: each.inner for key, each in self._own.items() if each.shape.is_model}
        self._has_common_sense = options.is_on(table, "common_sense")

    def _in_use(self, model: Any) -> dict[str, ArgumentField]:
        return {
            key: field
            for key, field in fields_of(model).items()
            if not (owners := self._rulebook.adding(model, field.name))
            or not owners.isdisjoint(self._table.settings.rules)
        }

    def read(self, text: str, *, is_inner: bool = False) -> Fields | str:
        name, parts = self._name_and_parts(text)
        heard = [(part, self._said(part)) for part in parts]
        is_a_sheet = issubclass(self._model, NewCharacter)
        if is_a_sheet and self._has_common_sense:
            name, heard = self._with_what_they_are(name, heard)
        if issubclass(self._model, GearEntry) and self._has_common_sense and (armed := as_a_weapon(name)):
            # A program of release 1.0 will ask for the item by the whole name that it gave.
            name = armed.name if is_inner else name
            heard.append(("", [_Said({("damage",): self._own["damage"]}, armed.damage)]))
        # Without its count, "1 silver" would be a thing.
        counted = issubclass(self._model, GearEntry) and counted_item(name)
        if counted and not (counted[0] == 1 and sum_in(name)):
            count, name = counted
            heard.append(("", [_Said({("count",): self._own["count"]}, count)]))
        if not any(said or (is_a_sheet and _SIGNED_AT_THE_END.search(part)) for part, said in heard):
            return text
        read = self._gathered(name.strip('"'), list(self._with_lists_joined(heard)))
        if is_a_sheet and self._has_common_sense and "gear" in read and not any(map(self._says_gear, parts)):
            read = getattr(self._model, "with_gear_in_passing", dict)(read)
        if self._has_common_sense and (tagged := getattr(self._model, "with_its_kind_as_a_tag", None)):
            read = tagged(self._table, read)
        if self._has_common_sense and (hired := getattr(self._model, "as_a_hireling", None)):
            read = hired(self._table, read)
        return {"kind": "npc"} | read if "side" in read and any(is_an_ally(part) for part in parts) else read

    def _says_gear(self, part: str) -> bool:
        return ("gear",) in self._fields(re.split("[ :=]", part)[0])

    def _with_what_they_are(self, name: str, heard: Heard) -> tuple[str, Heard]:
        """The words beside a name: "Dutch, Hollow Walker" is a ready opponent; "Ada, juggler" has a tag."""
        said = {path: each.value for _, all_said in heard for each in all_said for path in each.fields}
        kind = KINDS.find(said.get(("kind",), ""))
        # The party comes first, and one of them may be a soldier or a bandit by trade.
        may_be_ready = kind == "npc" or (kind is None and self._table.roster.players)
        if adding.names_ready_opponents(self._table, name):
            return name, heard
        if may_be_ready and ("template",) not in said:
            split = _HEAD_AND_REST.fullmatch(name)
            head, parts = (split[1], [(split[2] or split[3] or "", []), *heard]) if split else (name, heard)
            for at, (part, its) in enumerate(parts):
                if any(each.runs_on for each in its):
                    break
                if not its and adding.is_ready(self._table, part):
                    template = _Said(self._fields("template"), part)
                    return head, [*parts[:at], (part, [template]), *parts[at + 1 :]]
        if not said and heard and all(_DESCRIBES.match(part) for part, _ in heard):
            return name, [
                (part, [self._unkeyed(part, is_gear=self._begins_gear([(part, [])]))]) for part, _ in heard
            ]
        return name, heard

    def _name_and_parts(self, text: str) -> tuple[str, list[str]]:
        # "gear [rope; torch]", as results write a list.
        text = _LIST_IN_BRACKETS.sub(lambda m: f"{m[1]} {m[2]}" if self._fields(m[1]) else m[0], text)
        name, *parts = _parts(text) or [""]
        if (split := _HEAD_AND_REST.fullmatch(name)) and any(
            self._said(part) for part in _parts(split[2] or split[3] or "")
        ):
            return split[1], [*_parts(split[2] or split[3]), *parts]
        if (split := _NUMBER_AT_THE_END.fullmatch(name)) and self._value_first(split[2].split()):
            return split[1], [split[2], *parts]
        return name, parts

    def _said(self, part: str) -> list[_Said]:
        """Nothing unless every word is understood."""
        keyed = _KEY_AND_VALUE.fullmatch(part)
        words = (f"{keyed[1]} {keyed[2]}" if keyed and self._fields(keyed[1]) else part).split()
        said: list[_Said] = []
        if offhand := self._offhand(words):
            return offhand
        while words:
            found = self._bare(words) or self._key_first(words) or self._value_first(words)
            if found is None and said and self._is_whom_they_serve(said[-1], words):
                return [*said, _Said(self._fields("tags"), part)]
            if found is None:
                return [*said, *weapon] if (weapon := self._weapon(words)) else []
            said.append(found[0])
            words = words[found[1] :]
        return said

    def _is_whom_they_serve(self, before: _Said, words: list[str]) -> bool:
        """The rest of "cleric of the Dawn". Once the party is there, that may describe anyone."""
        is_of_the_party = self._has_common_sense and not self._table.roster.players
        return is_of_the_party and ("class",) in before.fields and words[0] in ("of", "des", "der", "von")

    def _offhand(self, words: list[str]) -> list[_Said]:
        """Such as "ally", "like a Constable" and "armed with a shotgun"."""
        if not (self._has_common_sense and issubclass(self._model, NewCharacter)):
            return []
        key, value = keyed_offhand(words) or ("", "")
        if not key or (key == "template" and not adding.is_ready(self._table, value)):
            return []
        return [_Said(self._fields(key), value, runs_on=key == "gear")]

    def _weapon(self, words: list[str]) -> list[_Said]:
        """Such as "claws 1d6" and "bite +3 1d4"."""
        text = " ".join(words)
        armed = self._has_common_sense and issubclass(self._model, NewCharacter) and as_a_weapon(text)
        if not armed or self._fields(armed.name) or self._is_a_slip(text):
            return []
        name, _, bonus = armed.name.rpartition(" +")
        if name and bonus.isdecimal() and (attack := self._fields("d20.attack")):
            return [_Said(attack, bonus), _Said(self._fields("gear"), f"{name} {armed.damage}")]
        return [_Said(self._fields("gear"), text)]

    def _bare(self, words: list[str]) -> tuple[_Said, int] | None:
        """A value that needs no key, such as "npc" or a class."""
        if issubclass(self._model, GearEntry) and is_a_known_tag(" ".join(words)):
            return _Said({("tags",): self._own["tags"]}, " ".join(words), runs_on=True), len(words)
        lengths = range(min(len(words), MOST_WORDS_OF_A_NAME), 0, -1)
        # "priest and amateur astronomer" is one value.
        for length in [len(words)] * (not CONJUNCTIONS.isdisjoint(words)) + list(lengths):
            text = " ".join(words[:length])
            takers = (vars(base).get("key_for_bare") for base in self._model.__mro__)
            keys = [key for taker in takers if taker and (key := taker.__func__(self._table, text))]
            keys += [
                key
                for key, field in self._own.items()
                if field.shape.vocabulary and field.shape.vocabulary.find(text)
            ]
            if fields := {path: field for key in keys for path, field in self._fields(key).items()}:
                return _Said(fields, text, bool(_NAME_AND_NUMBER.fullmatch(text))), length
        key = keys_of(self._model).find(words[0])
        if (
            len(words) == 1
            and key in self._own
            and (key in self._groups or self._own[key].shape.type is bool)
        ):
            return _Said({(key,): self._own[key]}, {} if key in self._groups else True), 1
        return None

    def _key_first(self, words: list[str]) -> tuple[_Said, int] | None:
        for length in range(min(len(words) - 1, MOST_WORDS_OF_A_NAME), 0, -1):
            fields, rest = self._fields(" ".join(words[:length])), words[length:]
            if not fields:
                continue
            shape = next(iter(fields.values())).shape
            if shape.type in (int, float):
                if _NUMBER.fullmatch(rest[0]):
                    return _Said(fields, rest[0]), length + 1
            else:
                text = " ".join(rest)
                runs_on = shape.type is list or bool(_NAME_AND_NUMBER.fullmatch(text))
                return _Said(fields, text, runs_on), len(words)
        return None

    def _value_first(self, words: list[str]) -> tuple[_Said, int] | None:
        """Such as "12 hp" and "1d6 damage"."""
        fields = self._fields(words[1]) if words[1:] else {}
        is_a_number = any(field.shape.type in (int, float) for field in fields.values())
        fits = (_NUMBER if is_a_number else _DICE).fullmatch(words[0])
        return (_Said(fields, words[0]), 2) if fields and fits else None

    def _fields(self, key: str) -> dict[Path, ArgumentField]:
        """Its own, or else those of its inner objects. "d20.attack" names the object."""
        group, _, key = key.rpartition(".")
        own = None if group else keys_of(self._model).find(key)
        if own in self._own and own not in self._groups and own != self._model.shorthand:
            return {(own,): self._own[own]}
        return {
            (name, found): fields_of(inner)[found]
            for name, inner in self._groups.items()
            if inner and (not group or fold(group) == fold(name)) and (found := keys_of(inner).find(key))
        }

    def _with_lists_joined(self, heard: Sequence[tuple[str, list[_Said]]]) -> Iterator[_Said]:
        last: _Said | None = None
        gear, given = self._fields("gear"), set[Path]()
        for at, (part, said) in enumerate(heard):
            # In "hunter, gear bow, fox", the last is no second profession.
            if (
                last
                and last.fields == gear
                and said
                and said[0].value == part
                and given >= said[0].fields.keys()
            ):
                said = []
            if not said and not (last and last.runs_on):
                said = [self._unkeyed(part, is_gear=("gear",) in given or self._begins_gear(heard[at:]))]
            said = said or [_Said(last.fields if last else {}, part, runs_on=True)]
            last = said[-1]
            # After "claws 1d6" come tags, and after "gear rope" more gear.
            given.update(path for each in said if each.runs_on or each.fields != gear for path in each.fields)
            yield from said

    def _unkeyed(self, part: str, *, is_gear: bool) -> _Said:
        """Gear or a tag, unless it looks like a key that is misspelt."""
        if self._is_a_slip(part) or _SIGNED_AT_THE_END.search(part) or "tags" not in self._own:
            known = public(self._keys())
            raise Refusal(msg("line-part-unknown", text=public(part[:80]), keys=known))
        if (is_gear and not _NAME_AND_NUMBER.fullmatch(part)) or _MONEY.fullmatch(part):
            return _Said(self._fields("gear"), part, runs_on=True)
        return _Said({("tags",): self._own["tags"]}, part)

    def _keys(self) -> list[str]:
        keys = [key for key in self._own if key not in (self._model.shorthand, *self._groups)]
        return list(
            dict.fromkeys([*keys, *(key for each in self._groups.values() for key in self._in_use(each))])
        )

    def _is_a_slip(self, part: str) -> bool:
        first, *rest = re.split("[ :=]", part.lower())
        return bool(
            rest and re.search(r"\d", part) and get_close_matches(first, self._keys(), cutoff=MISSPELT)
        )

    def _begins_gear(self, heard: Sequence[tuple[str, list[_Said]]]) -> bool:
        """Parts without a key are gear if a catalogue has one of them, as in "fiddle, rapier"."""
        bare = [part for part, _ in takewhile(lambda each: not each[1], heard)]
        judges = [
            vars(base)["is_listed_gear"] for base in self._model.__mro__ if "is_listed_gear" in vars(base)
        ]
        names = [(counted_item(part) or (1, part))[1] for part in bare]
        return any(judge.__func__(self._table, name) for judge in judges for name in names)

    def _gathered(self, name: str, said: Sequence[_Said]) -> Fields:
        certain = {path[0] for each in said if len(each.fields) == 1 for path in each.fields}
        read: Fields = {self._model.shorthand: name}
        for each in said:
            likely = [path for path in each.fields if path[0] in certain]
            path, *others = likely or [path for path in each.fields if not path[1:]] or list(each.fields)
            if others:
                ways = public([f"{'.'.join(path)} {each.value}" for path in each.fields])
                raise Refusal(msg("line-part-ambiguous", ways=ways))
            holder = read.setdefault(path[0], {}) if path[1:] else read
            self._put(holder, each.fields[path], each)
        return read

    def _put(self, holder: Fields, field: ArgumentField, said: _Said) -> None:
        key, value = field.key, said.value
        if field.shape.item:
            entry = (
                _Line(self._rulebook, self._table, field.inner).read(value, is_inner=True)
                if field.inner
                else value
            )
            holder.setdefault(key, []).append(entry)
        elif key in holder and (said.runs_on or COMMA_LIST in field.info.metadata):
            holder[key] += f", {value}"
        elif holder.setdefault(key, value) != value and key not in self._groups:
            raise Refusal(msg("argument-twice", name=public(key)))

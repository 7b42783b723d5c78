"""What a refused call plainly means, such as "fire" for an attack. The journal holds what was meant."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from mcp_server.kernel import Refusal, Table, Vocabulary, fold
from mcp_server.kernel.argument_types import keys_of
from mcp_server.kernel.arguments import Command
from mcp_server.kernel.forgiving import is_blank
from mcp_server.kernel.listed_fields import fields_of
from mcp_server.referee.rulebook import Rulebook
from mcp_server.referee.structured import Shown, in_order
from mcp_server.words import Fields, Joined, Reader, msg, public

LONGEST_WORDS = 200
_NOTHING = frozenset({"none", "na", "nothing", "keine", "keiner", "nichts"})
_MAY_BE_NOTHING = ("target", "weapon", "spell", "against", "loss", "stat", "combat_dice", "source", "give_to")
_OF_ANY_CALL = ("campaign", "seen")


@dataclass(frozen=True)
class Reading:
    tool: str
    arguments: Fields
    dropped: Mapping[str, str]

    def said_in(self, shown: Shown, reader: Reader) -> Shown:
        meant = {key: value for key, value in self.arguments.items() if value and key not in _OF_ANY_CALL}
        dropped = "; ".join(f"{key} {word}" for key, word in self.dropped.items())
        parts = [
            msg("taken-as", call=public(f"{self.tool} {json.dumps(meant, ensure_ascii=False)}")),
            msg("only-noted", words=public(dropped)) if dropped else None,
        ]
        told = [reader.as_caller().words(Joined(parts, " ")), *shown.result.get("tell", ())]
        shown.result, shown.places = in_order(shown.result | {"tell": told}), [0, *shown.places]
        return shown


def readings_of(rulebook: Rulebook, table: Table, tool: str, arguments: Mapping[str, Any]) -> list[Reading]:
    """Those that change least come first."""
    model = rulebook.command_model(tool)
    keys = {written: keys_of(model).find(str(written)) for written in arguments}
    if None in keys.values() or len(set(keys.values())) < len(keys):
        return []
    given = {str(keys[written]): value for written, value in arguments.items() if not is_blank(value)}
    words = {
        key: " ".join(value.split())
        for key, value in given.items()
        if isinstance(value, str) and len(value) <= LONGEST_WORDS
    }
    nothing = {
        key: None
        for key in _MAY_BE_NOTHING
        if fold(words.get(key, "")) in _NOTHING and not fields_of(model)[key].info.is_required()
    }
    said = {key: word for key, word in words.items() if key not in nothing}
    changes: list[Fields] = [{}] if nothing else []
    with suppress(Refusal):
        changes += _answer(table, model, said)
        numbers = {key: str(value) for key, value in given.items() if type(value) is int and value}
        changes += model.may_mean(table, said | numbers)
    # A call that only asks, or that brings a bonus or a ruling, would lose that in another tool.
    has_more = any(value for key, value in given.items() if key not in (*words, *_OF_ANY_CALL))
    must_stay = has_more or not words.keys().isdisjoint(("odds_only", "bonus", "ruling"))
    return [
        _reading(tool, given, words, nothing | each)
        for each in changes
        if "tool" not in each or not must_stay
    ]


def _reading(tool: str, given: Fields, words: Mapping[str, str], changes: Fields) -> Reading:
    kept = {key: value for key, value in given.items() if "tool" not in changes or key in _OF_ANY_CALL}
    meant = {key: value for key, value in (kept | changes).items() if value is not None and key != "tool"}
    dropped = {key: word for key, word in words.items() if key not in meant and word not in meant.values()}
    return Reading(changes.get("tool", tool), meant, dropped)


def _answer(table: Table, model: type[Command], words: Mapping[str, str]) -> Iterator[Fields]:
    """An option of the open question, made as a deed of the one who is asked."""
    question = table.open_action.question
    if not (question and model.deed_argument in words and "actor" in words):
        return
    options = Vocabulary("option", {option.id: option.aliases for option in question.options})
    choice = options.find(words[model.deed_argument])
    if choice and "combat_dice" not in words and table.character(words["actor"]).id == question.actor_id:
        yield {"tool": "choose", "choices": [choice]}

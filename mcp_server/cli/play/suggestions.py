"""The calls that a player's words point to. A small model finds the right tool more often if it is named."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from mcp_server.kernel.content import read_data
from mcp_server.kernel.names import words
from mcp_server.words import Fields, glossary
from mcp_server.words.files import files_named, roots

MOST_NAMED = 2
CUE, WEAK_CUE, ENOUGH = 3, 1, 2
SHORTEST_STEM = 4
SHARED, RESCUE = "shared", "rescue"
GROUPS, OPTIONS = "groups", "options"
"""The tables that hold only cues: by a name of their own, and by the id of a question's option."""

_DICE = re.compile(r"\d*[dw]\d+")


@dataclass(frozen=True)
class Suggestion:
    """`[[RULES.TOOL]]` in a `suggestions.toml`. RULES may also be `shared`, or `rescue` for that offer."""

    tool: str
    arguments: str
    """As the model reads them. Who, what and how much are left to it."""
    cues: str = ""
    """Beginnings of words, without accents, or names of `[groups]` of them.

    `_` joins words. NUMBER and DICE stand for any. A word of up to three letters must be whole.
    """
    weak_cues: str = ""
    """It takes two of them."""
    unless: str = ""
    is_an_answer: bool = False
    """To what the last result asked or offered. Its arguments are then written as in JSON."""


def suggested(rules: Sequence[str], said: str, awaited: Fields) -> list[Suggestion]:
    """The likeliest first. `awaited` may have a result's `pending` and `rescue`."""
    known = (each for key in (*rules, SHARED) for each in written(roots()).get(key, ()))
    heard = _as_heard(said)
    scores = {each: _score(each, heard) for each in (*_answers(awaited), *known)}
    best = max(scores.values())
    likely = [each for each, score in scores.items() if score >= ENOUGH and 3 * score > 2 * best]
    if not likely and awaited.get("pending", {}).get("options"):
        return [Suggestion("choose", "choices")]
    likely.sort(key=lambda each: -scores[each])
    if likely and likely[0].is_an_answer:
        return likely[:1]
    return [each for each in likely if not each.is_an_answer][:MOST_NAMED]


@cache
def _files(below: tuple[Path, ...]) -> list[Fields]:
    return [read_data(path) for path in files_named("suggestions.toml", below)]


def _table(name: str, below: tuple[Path, ...]) -> dict[str, str]:
    return {key: cues for data in _files(below) for key, cues in data.get(name, {}).items()}


@cache
def written(below: tuple[Path, ...]) -> dict[str, list[Suggestion]]:
    groups = _table(GROUPS, below)
    found: dict[str, list[Suggestion]] = {}
    for rules, tools in (each for data in _files(below) for each in data.items()):
        if rules in (GROUPS, OPTIONS):
            continue
        for tool, entry in ((name, each) for name in tools for each in tools[name]):
            texts = {key: " ".join(groups.get(w, w) for w in text.split()) for key, text in entry.items()}
            found.setdefault(rules, []).append(Suggestion(tool, **texts, is_an_answer=rules == RESCUE))
    return found


def _answers(awaited: Fields) -> Iterator[Suggestion]:
    for option in awaited.get("pending", {}).get("options", ()):
        stems = {word[:SHORTEST_STEM] for word in words(f"{option['id']} {option.get('name', '')}")}
        told = {word for word in words(option.get("text", "")) if len(word) > SHORTEST_STEM}
        stems.update(_table(OPTIONS, roots()).get(option["id"], "").split())
        arguments = f'"choices": [{_quoted(option["id"])}]'
        yield Suggestion("choose", arguments, " ".join(stems), " ".join(told), is_an_answer=True)
    for offer in awaited.get("rescue", ())[:1]:
        for each in written(roots())[RESCUE]:
            yield replace(each, arguments=f'"actor": {_quoted(offer["actor"])}, {each.arguments}')


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _as_heard(said: str) -> tuple[str, str]:
    """As it is, and with NUMBER and DICE."""
    numbers = {"one", *(words(name)[0] for names in glossary("number").values() for name in names[:2])}
    plain = words(f"so {said}")[1:]  # `words` would drop a leading article.
    kinds = (
        "DICE" if _DICE.fullmatch(word) else "NUMBER" if word.isdigit() or word in numbers else word
        for word in plain
    )
    return f"_{'_'.join(plain)}_", f"_{'_'.join(kinds)}_"


def _score(suggestion: Suggestion, heard: Sequence[str]) -> int:
    def count(cues: str) -> int:
        return sum(any(form in text for form in _forms(cue) for text in heard) for cue in cues.split())

    score = CUE * count(suggestion.cues) + WEAK_CUE * count(suggestion.weak_cues)
    return 0 if count(suggestion.unless) else score * (2 if suggestion.is_an_answer else 1)


def _forms(cue: str) -> list[str]:
    is_a_stem = len(cue) >= SHORTEST_STEM and len(cue.rpartition("_")[2]) > 1
    return [f"_{cue}"] if is_a_stem else [f"_{cue}_", f"_{cue}s_"]

"""From plain words such as "warrior 2" or "cost: money" to what they say of a follower."""

import re
from functools import cache
from typing import NamedTuple

from mcp_server.kit import Vocabulary, words

OF_A_HIRELING = frozenset({"hireling", "skills", "loyalty", "cost"})
FIGURES = ("ferocity", "cunning", "instinct")
TRAITS = ("strengths", "trainings", "weaknesses")
LONGEST = 80
_LISTS = {"skills": "dw_skill", "species": "dw_species", "base": "dw_base"} | {k: f"dw_{k}" for k in TRAITS}
_NUMBER = re.compile(r"[-+]?\d{1,9}")
_CALLED = re.compile(r"\b(?:named|called|namens)\b", re.IGNORECASE)
_WHOSE = re.compile(r"\S+ (?:of|von) (.+)", re.IGNORECASE)


class Fact(NamedTuple):
    field: str
    value: str = ""
    number: int | None = None


@cache
def known(kind: str) -> Vocabulary:
    return Vocabulary.of(kind, "option")


def read(text: str) -> list[Fact]:
    """Nothing for words that are about something else."""
    label, colon, rest = (part.strip() for part in text.partition(":"))
    field = known("dw_follower_field").find(label) if colon else None
    if field == "cost" and rest:
        return [Fact("cost", cost_named(rest))]
    if field == "companion":
        return [Fact("companion"), *(fact for word in described(rest)[1] for fact in read(word))]
    if field in _LISTS or field == "hireling":
        listed = [fact for part in re.split("[,;/]", rest) if part.strip() for fact in _listed(field, part)]
        return [Fact(field), *listed] if listed and field == "hireling" else listed
    first, _, more = text.strip().partition(" ")
    if more and known("dw_follower_field").find(first) == "hireling" and (skill := _listed("skills", more)):
        return [Fact("hireling"), *skill]
    parts = [_one(part) for part in text.split(",") if part.strip()]
    return [fact for fact in parts if fact] if all(parts) else []


def says_hireling(text: str) -> bool:
    return bool(employer_in(text)) or Fact("hireling") in read(text)


def employer_in(text: str) -> str | None:
    """The name in "hireling of Ada"."""
    whose = _WHOSE.fullmatch(text)
    return whose[1] if whose and known("dw_follower_field").find(text.split()[0]) == "hireling" else None


def _listed(field: str, text: str) -> list[Fact]:
    """A species or a trait may be the table's own."""
    if field in ("skills", "hireling"):
        return [fact for fact in [_one(text)] if fact and fact.field in OF_A_HIRELING]
    key = known(_LISTS[field]).find(text)
    return [Fact(field, key or text.strip()[:LONGEST])] if key or field != "base" else []


def _one(text: str) -> Fact | None:
    first, _, rest = text.strip().partition(" ")
    if rest and known("dw_follower_field").find(first) == "cost":
        return Fact("cost", cost_named(rest))
    text = re.sub("[−–]", "-", text)
    found = _NUMBER.search(text)
    name, number = _NUMBER.sub(" ", text, count=1), int(found[0]) if found else None
    if skill := known("dw_skill").find(name):
        return Fact("skills", skill, number)
    field = known("dw_follower_field").find(name)
    if number is not None:
        return Fact(field, number=number) if field in ("loyalty", "armor", *FIGURES) else None
    if field in ("hireling", "companion"):
        return Fact(field)
    kinds = _LISTS | {"cost": "dw_hire_cost"}
    return next((Fact(field, key) for field, kind in kinds.items() if (key := known(kind).find(text))), None)


def cost_named(text: str) -> str:
    return known("dw_hire_cost").find(text) or text.strip()[:LONGEST]


def is_money(cost: str) -> bool:
    """Also for the table's own words, such as "5 coins a day"."""
    return any(known("dw_hire_cost").find(word) == "money" for word in words(cost))


def described(text: str) -> tuple[str, list[str]]:
    """The name in "a fierce wolf named Ash", and the rest as words that `read` takes."""
    what, name = (*_CALLED.split(text, maxsplit=1), "")[:2]
    parts = [word for word in words(what) if word]
    found = [word for word in parts if _one(word)]
    own = [word for word in re.findall(r"[^\W_]+", what) if words(word)[0] in set(parts) - set(found)]
    if own and not any(map(known("dw_species").find, found)):
        found.append("species: " + " ".join(own))
    return name.strip(" .\"'"), found

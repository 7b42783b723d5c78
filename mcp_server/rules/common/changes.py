"""What a call changed on a sheet: [old, new] for a value, and what was gained and lost for a list."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from mcp_server.kernel import Table
from mcp_server.rules.common.counted_names import with_count
from mcp_server.rules.common.sheets import counts_of_gear, for_readers, particulars, vitals, without_empties
from mcp_server.words import Fields, Joined, Phrase, Term, term

Path = tuple[str | Term, ...]


def sheet_changes(before: Table, after: Table, character_id: str, *, edited: bool = False) -> Fields:
    """Play changes only the vitals. Once a sheet is `edited`, all of it is compared."""
    old, new = before.by_id(character_id), after.by_id(character_id)
    with_effects = (old.conditions, old.modifiers) != (new.conditions, new.modifiers)
    had = vitals(before, old, with_effects=with_effects) | {"name": old.name}
    has = vitals(after, new, with_effects=with_effects) | {"name": new.name}
    changed = _differences(had, has)
    if "gear" in changed:
        staying = counts_of_gear(old).keys() & counts_of_gear(new).keys()
        changed["gear"] = {
            way: [_as_a_part(each, staying) for each in names] for way, names in changed["gear"].items()
        }
    if edited:
        covered = {*had, *has, "scores"}
        sheets = (without_empties(particulars(*each)) for each in ((before, old), (after, new)))
        was, now = (dict(_values(each, covered)) for each in sheets)
        paths = list(was | now)
        taken = Counter([*covered, *(_id(path[-1]) for path in paths)])
        for path, change in _differences(was, now).items():
            changed[path[-1] if len(path) == 1 or taken[_id(path[-1])] == 1 else _in_full(path)] = change
    return for_readers(after, new, changed) if changed else {}


def _as_a_part(name: Phrase, staying: set[str]) -> Phrase:
    """One of five arrows must not read as all of them."""
    return Term(name, called=f"1× {name}") if isinstance(name, str) and name in staying else name


def _values(fields: Fields, left_out: set[str], above: Path = ()) -> Iterator[tuple[Path, Any]]:
    for key, value in fields.items():
        if not above and key in left_out:
            continue
        if isinstance(value, dict):
            yield from _values(value, left_out, (*above, key))
        elif isinstance(value, list):
            yield (*above, key), [_named(each) for each in value]
        else:
            yield (*above, key), value


def _named(entry: Any) -> Any:
    return next(iter(entry.values()), None) if isinstance(entry, dict) else entry


def _id(key: str | Term) -> str:
    return key.id if isinstance(key, Term) else key


def _in_full(path: Path) -> Term:
    names = [key if isinstance(key, Term) else term("field", key) for key in path]
    return Term(".".join(map(_id, path)), called=Joined(names, " "))


def _differences(before: dict[Any, Any], after: dict[Any, Any]) -> dict[Any, Any]:
    changed: dict[Any, Any] = {}
    for key in before | after:
        old, new = before.get(key), after.get(key)
        if old == new:
            continue
        if isinstance(old, list | dict) or isinstance(new, list | dict):
            had, has = Counter(old or ()), Counter(new or ())
            if had != has:
                changed[key] = without_empties({"gained": _counted(has - had), "lost": _counted(had - has)})
        else:
            changed[key] = [old, new]
    return changed


def _counted(names: Counter[Phrase]) -> list[Phrase]:
    return [
        Term(f"{count}× {name.id}", called=with_count(count, name))
        if isinstance(name, Term) and count > 1
        else with_count(count, name)
        for name, count in names.items()
    ]

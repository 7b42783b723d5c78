"""The mechanics of a result, an entry and a state: what must come out the same, however it is worded.

Everything here reads JSON as it was stored or sent, in the form of any release.
"""

import json
from collections.abc import Iterable, Sequence
from typing import Any

from mcp_server.archive.differences import ABSENT, Difference, first_difference
from mcp_server.kernel.campaign import UNDONE, character_key
from mcp_server.kernel.open_action import OPEN_ACTION
from mcp_server.kernel.state import Entities, Overlay
from mcp_server.parsing import load_json
from mcp_server.referee.entries import FIRST_UNWORDED
from mcp_server.referee.undone import UndoneEntries, listed_in
from mcp_server.words import Fields

_CHARACTER = character_key("")

_SHOWN_ROLL = ("actor", "roll", "faces", "total", "outcome", "by_hand", "seen_before")
_ROLL = (
    *("key", "name", "actor_id", "actor", "sides", "faces", "total", "outcome", "failed", "shortfall"),
    *("tags", "colours", "main", "by_hand", "seen_before"),
)
_THROW = ("actor_id", "kind", "sides", "faces", "count", "total_only", "seen_before")
_QUESTION = (
    *("key", "step", "name", "id", "actor_id", "actor"),
    *("fewest", "most", "details", "dice", "takes_a_total"),
)
_PENDING = ("id", "actor", "pick", "at_least", "dice")
_STEP = ("tool", "arguments", "entry", "order", "bound", "failed")
_WHOLE = (
    *("campaign", "entry", "repeat", "outcome", "note", "rules", "language", "options"),
    *("seed_hash", "seed_chosen", "chapter", "revealed_seed", "ended"),
)

_SHEETS = ("changes", "rescue", "odds", "characters", "scene", "campaigns", "time", "clocks")
"""Trees that rule sets add to. Their numbers count, and of their strings the ids."""
_IDS = frozenset(
    {"name", "actor", "roll", "kind", "rules", "side", "status", "state", "role", "up", "rescue_dice"}
    | {"conditions", "prepared", "ongoing_spells", "exact"}
)
_NEVER_LEFT_OUT = frozenset(
    {"name", "actor", "roll", "hp", "max_hp", "status", "level", "xp", "armor", "needs", "percent"}
)
"""Every release has shown these, so a record that lacks one has lost it. Others may have been added since."""

_PROSE_ON_SHEETS = frozenset({"instinct", "monster_moves", "qualities"})


def bare(value: Any) -> Any:
    """Without what `words` wraps around a value: a secret is its value, a term its id, a text nothing."""
    if isinstance(value, list):
        return [bare(inner) for inner in value]
    if not isinstance(value, dict):
        return value
    match value.get("$"):
        case "secret":
            return bare(value["value"])
        case "term":
            return value.get("id")
        case "handle":
            return bare(value["term"])
        case "pairs":
            return {str(bare(key)): bare(inner) for key, inner in value["pairs"]}
        case "message" | "joined" | "localised":
            return None
    return {key: bare(inner) for key, inner in value.items()}


def _is_empty(value: Any) -> bool:
    return value is None or value in ("", [], {})


def _only(fields: Any, keys: Iterable[str]) -> Any:
    if not isinstance(fields, dict):
        return fields
    return {key: fields[key] for key in keys if not _is_empty(fields.get(key))}


def _each(items: Any, keys: Sequence[str]) -> Any:
    return [_only(item, keys) for item in items] if isinstance(items, list) else items


def _filled(value: Any) -> Any:
    if isinstance(value, list):
        return [_filled(inner) for inner in value]
    if not isinstance(value, dict):
        return value
    return {key: kept for key, inner in value.items() if not _is_empty(kept := _filled(inner))}


# Results


def of_result(result: Fields) -> Fields:
    rest = {
        "rolls": _each(result.get("rolls"), _SHOWN_ROLL),
        "pending": _with_options(result.get("pending"), _PENDING),
        "undone": _each(result.get("undone"), ["entry"]),
    }
    return _filled(_only(result, _WHOLE) | rest | {key: _figures(result.get(key)) for key in _SHEETS})  # type: ignore[no-any-return]


def _with_options(question: Any, keys: Sequence[str]) -> Any:
    if not isinstance(question, dict):
        return question
    return _only(question, keys) | {"options": _each(question.get("options", []), ["id"])}


def _figures(value: Any, *, are_ids: bool = False) -> Any:
    if isinstance(value, list):
        kept = [_figures(inner, are_ids=are_ids) for inner in value]
        return None if all(map(_is_empty, kept)) else kept
    if isinstance(value, dict):
        # A list of ids stays one inside {"gained": …}, but not inside an object with fields of its own.
        inherit = are_ids and "name" not in value
        return _filled({key: _figures(inner, are_ids=inherit or key in _IDS) for key, inner in value.items()})
    return None if isinstance(value, str) and not are_ids else value


def _without_additions(actual: Any, recorded: Any) -> Any:
    if isinstance(actual, list):
        is_alike = isinstance(recorded, list) and len(recorded) == len(actual)
        return list(map(_without_additions, actual, recorded)) if is_alike else actual
    if not isinstance(actual, dict):
        return actual
    theirs = recorded if isinstance(recorded, dict) else {}
    kept = {}
    for key, inner in actual.items():
        if key in theirs or isinstance(inner, dict):
            kept[key] = _without_additions(inner, theirs.get(key))
        if key not in theirs and key in _NEVER_LEFT_OUT:
            kept[key] = inner
    return _filled(kept)


def result_difference(path: str, recorded: Fields, actual: Fields) -> Difference | None:
    """Between two results that are in the form in which a caller gets them."""
    if recorded == actual:
        return None
    old, new = of_result(recorded), of_result(actual)
    if old == new:
        return None
    sheets = {key: _without_additions(new[key], old.get(key)) for key in _SHEETS if key in new}
    return first_difference(path, old, _filled(new | sheets))


def shown_roll(roll: Fields) -> Fields:
    return _only(roll | {"roll": roll.get("name")}, _SHOWN_ROLL)  # type: ignore[no-any-return]


def showing_the_same_rolls(recorded: Fields, actual: Fields, standing: Sequence[Fields]) -> Fields:
    """The recorded answer with the present rolls, if the two differ only in `standing` ones shown again."""
    old, new = (_each(result.get("rolls", []), _SHOWN_ROLL) for result in (recorded, actual))
    if not standing or not isinstance(old, list):
        return recorded
    fresh = [[roll for roll in rolls if roll not in standing] for rolls in (old, new)]
    return recorded | {"rolls": new} if fresh[0] == fresh[1] else recorded


def common_part_of_recaps(recorded: Fields, actual: Fields) -> tuple[Fields, Fields]:
    """A recap is cut to a size, so how much of the sheets it holds depends on its words."""
    cut = ("characters", "scene", "clocks")
    old, new = ({key: result[key] for key in cut if key in result} for result in (recorded, actual))
    rest = [{key: value for key, value in result.items() if key not in cut} for result in (recorded, actual)]
    return rest[0] | _as_far_as(old, new), rest[1] | _as_far_as(new, old)


def _as_far_as(value: Any, other: Any) -> Any:
    if isinstance(value, dict) and isinstance(other, dict):
        return {key: _as_far_as(inner, other[key]) for key, inner in value.items() if key in other}
    if isinstance(value, list) and isinstance(other, list):
        if all(isinstance(each, dict) and "name" in each for each in (*value, *other)):
            # Releases differ in whom they list, and in what order.
            theirs = {str(each["name"]): each for each in other}
            both = sorted(
                (each for each in value if str(each["name"]) in theirs), key=lambda each: str(each["name"])
            )
            return [_as_far_as(each, theirs[str(each["name"])]) for each in both]
        return list(map(_as_far_as, value, other))
    return value


# Entries


def as_result(body: Fields) -> Fields:
    """Release 1.0 stored the result whole. Later ones keep its rolls and its question beside it."""
    result: Fields = bare(body.get("result", {}))
    if body["rules_version"] < FIRST_UNWORDED:
        return result
    if question := _question(body):
        fewest, most = question.get("fewest", 1), question.get("most", 1)
        question |= {"pick": most if most > 1 else None, "at_least": fewest if fewest != most else None}
    return {"rolls": [shown_roll(roll) for roll in _rolls(body)], "pending": question} | result


def entry_difference(recorded: Fields, actual: Fields, action: Fields) -> Difference | None:
    """Between an entry's body and that of its call run again, which left `action` as the whole action."""
    old, new = (
        {
            "dice": _each(body.get("dice", []), _THROW),
            "began": body.get("began"),
            "question": _question(body),
            "broke_off": bool(body.get("broke_off")),
        }
        for body in (recorded, actual)
    )
    if recorded["rules_version"] < FIRST_UNWORDED:
        new["question"] = None
    rolls = _rolls(recorded)
    expected = as_result(actual) | {"rolls": [shown_roll(roll) for roll in rolls]}
    return (
        first_difference("entry", old, new)
        or _rolls_difference(rolls, actual.get("dice", []), action)
        or result_difference("entry.result", as_result(recorded), expected)
    )


def shows_its_dice(body: Fields, action_before: Fields) -> bool:
    """Whether every roll of an entry has faces that were thrown. That holds under any rules."""
    throws = [*body.get("dice", ()), *action_before.get("throws", {}).values()]
    thrown = [[sum(each["faces"])] if each.get("total_only") else each["faces"] for each in throws]
    rolls = _rolls(body)
    is_shown = _each(as_result(body).get("rolls", []), _SHOWN_ROLL) == [shown_roll(roll) for roll in rolls]
    return is_shown and all(roll["faces"] in thrown for roll in rolls if "faces" in roll)


def _rolls(holder: Fields) -> list[Fields]:
    return [bare(_only(roll, _ROLL)) for roll in holder.get("rolls", ())]


def _question(holder: Fields) -> Any:
    return _with_options(holder.get("question"), _QUESTION)


def _rolls_difference(recorded: list[Fields], dice: list[Fields], action: Fields) -> Difference | None:
    """Releases differ in which of the action's earlier rolls an answer shows again."""
    rolls = {roll["key"]: roll for roll in _rolls(action)}
    for at, roll in enumerate(recorded):
        actual = rolls.pop(roll.get("key", ""), ABSENT)
        if difference := first_difference(f"entry.rolls[{at}]", roll, actual):
            return difference
    if not rolls:
        return None
    # Hand-thrown dice have no count, so only the last of those that look alike is known to be new.
    keys = {json.dumps(_only(throw, _THROW)): key for key, throw in action.get("throws", {}).items()}
    for throw in dice:
        key = keys.get(json.dumps(_only(throw, _THROW)), "").rpartition("/")[0]
        if key in rolls:
            return Difference("entry.rolls", ABSENT, rolls[key])
    return None


# State


def _undone_among(state: Entities, keys: Sequence[str], other: Entities) -> set[int]:
    """Of the entries that either lists. Release 1.0 kept them in one list, and later ones file the older."""
    listed = {number for each in (state, other) for key in keys for number in listed_in(each.entity(key))}
    return set(filter(UndoneEntries(state).__contains__, listed))


def state_difference(recorded: Overlay, actual: Overlay) -> Difference | None:
    """Between two sets of changes to the same state."""
    keys = list(actual.changes | recorded.changes)
    lists = [key for key in keys if key.partition(":")[0] == UNDONE]
    if lists and _undone_among(recorded, lists, actual) == _undone_among(actual, lists, recorded):
        keys = [key for key in keys if key not in lists]
    for key in keys:
        if recorded.entity(key) != actual.entity(key):
            old, new = (_of_entity(key, state.entity(key), state) for state in (recorded, actual))
            if difference := first_difference(f"changes.{key}", old, new):
                return difference
    return None


def _of_entity(key: str, text: str | None, state: Entities) -> Any:
    if text is None:
        return ABSENT
    entity = load_json(text)
    if key == OPEN_ACTION:
        return _of_action(entity, state)
    if key.startswith(_CHARACTER):
        for condition in entity.get("conditions", ()):
            condition.pop("note", None)
        blocks = {
            name: {field: value for field, value in block.items() if field not in _PROSE_ON_SHEETS}
            for name, block in entity.get("blocks", {}).items()
        }
        entity["blocks"] = {name: block for name, block in blocks.items() if block}
    return entity


def _of_action(action: Fields, state: Entities) -> Fields:
    base = {key: _of_entity(key, text, state) for key, text in action.get("base", {}).items()}
    return {
        "steps": _filled(_each(action.get("steps", []), _STEP)),
        "throws": {key: _only(throw, _THROW) for key, throw in action.get("throws", {}).items()},
        "answers": {key: _filled(answer) for key, answer in action.get("answers", {}).items()},
        "frozen": action.get("frozen", {}),
        "question_ids": action.get("question_ids", {}),
        "question": _question(action),
        "rolls": _rolls(action),
        "marks": _filled(action.get("marks", [])),
        "earlier": [_of_action(each, state) for each in action.get("earlier", [])],
        # A sheet of which only words changed is in the base of one release and not of another.
        "base": {
            key: None if sheet is ABSENT else sheet
            for key, sheet in base.items()
            if not key.startswith(_CHARACTER) or sheet != _of_entity(key, state.entity(key), state)
        },
    }

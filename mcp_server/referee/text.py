"""A result as text. Some clients show the model nothing else, so every field appears."""

from collections.abc import Callable
from typing import Any

from mcp_server.language import tr, word
from mcp_server.rules.registry import RULE_SETS

# Fields whose values are ids, which the text translates.
_TERMS = frozenset(
    {"status", "kind", "outcome", "side", "role", "state", "setting", "reaction", "habit", "tags"}
)


def render(result: dict[str, Any]) -> str:
    heading = [f"entry {result['entry']}"] if "entry" in result else []
    if "campaign" in result:
        heading.insert(0, result["campaign"])
    lines = [f"[{', '.join(heading)}] {word(result.get('outcome', ''))}".strip()] if heading else []
    for key, value in result.items():
        if key not in ("campaign", "entry", "outcome"):
            lines += _RENDERERS[key](value) if key in _RENDERERS else _any_field(key, value)
    return "\n".join(lines)


def plain(value: Any) -> str:
    """Any JSON value, more briefly than JSON."""
    if isinstance(value, dict):
        named = [str(value["name"])] if "name" in value else []
        fields = [_labelled(key, entry) for key, entry in value.items() if key != "name"]
        return f"{named[0]} ({', '.join(fields)})" if named and fields else ", ".join(named + fields)
    if isinstance(value, list):
        return ("; " if any(isinstance(entry, dict) for entry in value) else ", ").join(map(plain, value))
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "-" if value is None else str(value)


def _skill(key: str) -> str:
    return next((term for rules in RULE_SETS.values() if (term := rules.term(key)) != key), key)


def _labelled(key: str, value: Any) -> str:
    key = "ancestry" if key == "race" else key  # In German, a character's race is not the kind of scene.
    if value is True:
        return word(key)
    if key == "conditions" and isinstance(value, list):
        value = [
            entry | {"name": word(entry["name"])} if isinstance(entry, dict) else entry for entry in value
        ]
    if key == "skills" and isinstance(value, dict):
        value = [f"{_skill(skill)} {total}" for skill, total in value.items()]
    if key in _TERMS and not isinstance(value, dict):
        value = [word(plain(entry)) for entry in value] if isinstance(value, list) else word(plain(value))
    return (
        f"{word(key)} [{plain(value)}]" if isinstance(value, dict | list) else f"{word(key)} {plain(value)}"
    )


def _any_field(key: str, value: Any) -> list[str]:
    if isinstance(value, list) and any(isinstance(entry, dict) for entry in value):
        return [f"{word(key)}:", *(f"- {plain(entry)}" for entry in value)]
    return [word(key) if value is True else f"{word(key)}: {plain(value)}"]


def roll_line(roll: dict[str, Any]) -> str:
    who = " ".join(filter(None, [roll.get("actor"), word(roll["roll"]), roll.get("for")]))
    flags = "".join(f" ({word(flag)})" for flag in ("by_hand", "seen_before") if roll.get(flag))
    return f"{who}: {roll['math']} {word(roll.get('outcome', ''))}".rstrip() + flags


def change_lines(changes: dict[str, dict[str, Any]]) -> list[str]:
    return [
        f"{name}: " + "; ".join(_change(*field) for field in fields.items())
        for name, fields in changes.items()
    ]


def _change(key: str, change: Any) -> str:
    if isinstance(change, list):
        return f"{word(key)} " + "→".join(word(plain(value)) for value in change[change[0] is None :])
    if key == "conditions":  # "lost hurt hand" would read as a lost hand.
        change = {"ended" if way == "lost" else way: entries for way, entries in change.items()}
    parts = [
        f"{word(way)} {', '.join(word(str(entry)) for entry in entries)}" for way, entries in change.items()
    ]
    return f"{word(key)} {', '.join(parts)}"


def pending_line(pending: dict[str, Any]) -> str:
    line = f"{tr('PENDING')} {pending['id']}, {pending.get('actor') or tr('GM')}: {pending['ask']}"
    if "dice" not in pending and "options" not in pending:
        return line
    if "dice" in pending:
        return f"{line} faces: {' '.join(f'd{sides}' for sides in pending['dice'])}"
    if "pick" in pending or "at_least" in pending:
        count = "-".join(str(n) for n in (pending.get("at_least"), pending.get("pick", 1)) if n is not None)
        line += " " + tr("Pick {count}.", count=count)
    options = (
        f"{option['id']} ({option['text']})" if "text" in option else option["id"]
        for option in pending["options"]
    )
    return f"{line} choices: {' | '.join(options)}"


def _offer(offer: dict[str, Any]) -> str:
    if "needs" not in offer:
        return tr("Rescue dice could turn {name}'s {roll}.", name=offer["actor"], roll=word(offer["roll"]))
    chances = ", ".join(f"{count}: {chance:g}%" for count, chance in enumerate(offer["percent"], 1))
    return tr(
        "{name}'s {roll} is {needs} short. Chance by number of rescue dice: {chances}",
        name=offer["actor"],
        roll=word(offer["roll"]),
        needs=offer["needs"],
        chances=chances,
    )


def _odds(entry: dict[str, Any]) -> str:
    who = " ".join(filter(None, [entry.get("actor"), word(entry["roll"])]))
    if "percent" not in entry:
        reach = ", ".join(f"≥{total} {chance:g}%" for total, chance in entry["at_least"].items())
        return f"{who}: {entry['min']}–{entry['max']}, ⌀ {entry['mean']:g}; {reach}"
    chances = (
        f"{word(outcome)} {chance:g}% ({entry['exact'][outcome]})"
        for outcome, chance in entry["percent"].items()
    )
    return f"{who}: {', '.join(chances)}"


def _note(note: dict[str, Any]) -> str:
    marks = [note.get("about"), word("secret") if note.get("secret") else None]
    about = f" ({', '.join(filter(None, marks))})" if any(marks) else ""
    return f"{word(note.get('kind', 'fact'))} {note['id']}{about}: {note['text']}"


def _topic(topic: dict[str, Any]) -> str:
    rules = RULE_SETS.get(topic["rules"])
    return f"{rules.term(topic['name']) if rules else topic['name']} ({topic['rules']}): {topic['text']}"


def _event(event: dict[str, Any]) -> str:
    marks = {key: value for key, value in event.items() if key not in ("entry", "text")}
    return f"{event['entry']}. {event['text']}" + (f" [{plain(marks)}]" if marks else "")


def _each(line: Callable[[Any], str]) -> Callable[[Any], list[str]]:
    return lambda entries: [line(entry) for entry in entries]


_RENDERERS: dict[str, Callable[[Any], list[str]]] = {
    "rolls": _each(roll_line),
    "changes": change_lines,
    "tell": list,
    "facts": _each(_note),
    "house_rules": _each(_note),
    "rescue": _each(_offer),
    "odds": _each(_odds),
    "found": _each(_topic),
    "log": lambda events: [f"{word('log')}:", *map(_event, events)],
    "missed": lambda events: [f"{word('missed')}:", *map(_event, events)],
    "undone": lambda events: [f"{word('undone')}:", *map(_event, events)],
    "next": lambda line: [f"→ {line}"],
    "pending": lambda pending: [pending_line(pending)],
}

"""A structured result as text. Some clients show the model nothing else, so every field appears."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from mcp_server.lines import one_line, unmarked
from mcp_server.story import calendar
from mcp_server.words import Fields, Id, Joined, Message, Reader, glossary, msg, public, term

_SECONDS_IN = {"day": 86400, "hour": 3600, "minute": 60, "second": 1}
_HEADING = ("campaign", "entry", "outcome")


def render(result: Fields, reader: Reader | None = None, places: Sequence[int] = ()) -> str:
    """`places` says for each line of `tell` how many rolls came before it."""
    return "\n".join(Writer(reader or Reader.narrator()).lines(result, places))


class _Marked(str):
    """A line that begins with a mark of the referee's own. No other may look like one."""


@dataclass(frozen=True)
class Writer:
    reader: Reader

    def lines(self, result: Fields, places: Sequence[int]) -> list[str]:
        """The one exit: whatever a line quotes stays within it."""
        lines = self._lines(result, places)
        return [one_line(line) if type(line) is _Marked else unmarked(line) for line in lines]

    def _lines(self, result: Fields, places: Sequence[int]) -> list[str]:
        heading = [result["campaign"].replace("[", "(").replace("]", ")")] if "campaign" in result else []
        heading += [f"{self._field('entry')} {result['entry']}"] if "entry" in result else []
        outcome = self.reader.name("outcome", result.get("outcome", ""))
        lines: list[str] = [_Marked(f"[{', '.join(heading)}] {outcome}".strip())] if heading else []
        rolls, told = result.get("rolls", ()), result.get("tell", ())
        # What happened between two rolls stands between them; the rest follows the changes.
        between = [(at, line) for at, line in zip(places, told, strict=False) if at < len(rolls)]
        for key, value in result.items():
            if key == "rolls":
                for place, roll in enumerate(rolls):
                    lines += [*(line for at, line in between if at == place), self.roll(roll)]
            elif key == "tell":
                lines += [line for n, line in enumerate(told) if n >= len(places) or places[n] >= len(rolls)]
            elif key not in _HEADING:
                lines += self._part(key, value)
        return lines

    def _part(self, key: str, value: Any) -> list[str]:
        if key == "changes":
            return self.changes(value)
        if key == "time":
            return [self.reader.words(calendar.told(value)) or ""]
        if key == "summary":
            return [f"{self._field(key)} {self._noted(value)}"]
        if key in ("threads", "people", "places"):
            return [f"{self._field(key)}:", *(_Marked(f"- {self._noted(note)}") for note in value)]
        if key == "next":
            return [_Marked(f"→ {value}")]
        if key == "pending":
            return [_Marked(self.pending(value))]
        if key in _ONE_LINE_EACH:
            return [_ONE_LINE_EACH[key](self, entry) for entry in value]
        if key in ("log", "missed", "undone"):
            return [f"{self._field(key)}:", *(_Marked(self._log_line(line)) for line in value)]
        if isinstance(value, list) and any(isinstance(entry, dict) for entry in value):
            return [f"{self._field(key)}:", *(_Marked(f"- {self.plain(entry)}") for entry in value)]
        return [self._field(key) if value is True else f"{self._field(key)}: {self.plain(value, key)}"]

    def plain(self, value: Any, key: str = "") -> str:
        """Any JSON value, more briefly than JSON. `key` says which kind of id a string in it is."""
        if isinstance(value, dict):
            named = [self.plain(value["name"], key)] if "name" in value else []
            fields = [self._labelled(*field) for field in value.items() if field[0] != "name"]
            return f"{named[0]} ({', '.join(fields)})" if named and fields else ", ".join(named + fields)
        if isinstance(value, list):
            separator = "; " if any(isinstance(entry, dict) for entry in value) else ", "
            return separator.join(self.plain(entry, key) for entry in value)
        if isinstance(value, str):
            return self.reader.name(key if glossary(key) else key.removesuffix("s"), value)
        return "-" if value is None else self.reader.words(value) or ""

    def _field(self, key: str) -> str:
        return self.reader.name("field", key)

    def _labelled(self, key: str, value: Any) -> str:
        if value is True:
            return self._field(key)
        if key == "seconds" and isinstance(value, int):
            return self.reader.words(time_left(value)) or ""
        written = self.plain(value, key)
        return (
            f"{self._field(key)} [{written}]"
            if isinstance(value, dict | list)
            else f"{self._field(key)} {written}"
        )

    def _who(self, roll: Fields) -> str:
        label = roll.get("for")
        parts = [
            _subject(roll.get("actor") or ""),
            self.reader.name("roll", roll["roll"]),
            label and self.plain(label),
        ]
        return " ".join(filter(None, parts))

    def roll(self, roll: Fields) -> str:
        outcome = self.reader.name("outcome", roll.get("outcome", ""))
        flags = "".join(f" ({self._field(flag)})" for flag in ("by_hand", "seen_before") if roll.get(flag))
        return f"{self._who(roll)}: {roll['math']} {outcome}".rstrip() + flags

    def changes(self, changes: dict[str, Fields]) -> list[str]:
        return [
            f"{_subject(name)}: " + "; ".join(self.change(*field) for field in fields.items())
            for name, fields in changes.items()
        ]

    def change(self, key: str, change: Any) -> str:
        if isinstance(change, dict):
            # "lost hurt hand" would read as a lost hand.
            ways = {
                "ended" if (key, way) == ("conditions", "lost") else way: each for way, each in change.items()
            }
            parts = (
                f"{self.reader.name('change', way)} {self.plain(each, key)}" for way, each in ways.items()
            )
            return f"{self._field(key)} {', '.join(parts)}"
        written = "→".join(self.plain(value, key) for value in change if value is not None)
        gone = f" ({self.reader.name('change', 'gone')})" if change[1] is None else ""
        return f"{self._field(key)} {written}{gone}"

    def pending(self, pending: Fields) -> str:
        who = public(pending.get("actor") or msg("gm-phrase"))
        line = (
            f"{self.reader.words(msg('pending-phrase', id=public(pending['id']), who=who))} {pending['ask']}"
        )
        if not self.reader.makes_calls:
            return " ".join([line, " | ".join(map(_explained, pending.get("options", ())))]).rstrip()
        if "dice" in pending:
            return f"{line} faces: {' '.join(f'd{sides}' for sides in pending['dice'])}"
        if "options" not in pending:
            return line
        if "pick" in pending or "at_least" in pending:
            count = "-".join(
                str(n) for n in (pending.get("at_least"), pending.get("pick", 1)) if n is not None
            )
            line += f" {self.reader.words(msg('pick-count', count=public(count)))}"
        return f"{line} choices: {' | '.join(map(_option, pending['options']))}"

    def _rescue(self, offer: Fields) -> str:
        name, roll = public(offer["actor"]), term("roll", offer["roll"])
        if "needs" not in offer:
            return self.reader.words(msg("rescue-could-turn", name=name, roll=roll)) or ""
        chances = public([f"{count}: {chance:g}%" for count, chance in enumerate(offer["percent"], 1)])
        short = msg(
            "rescue-chances-phrase", name=name, roll=roll, needs=public(offer["needs"]), chances=chances
        )
        return self.reader.words(short) or ""

    def _odds(self, entry: Fields) -> str:
        if "percent" not in entry:
            reach = ", ".join(f"≥{total} {chance:g}%" for total, chance in entry["at_least"].items())
            return f"{self._who(entry)}: {entry['min']}–{entry['max']}, ⌀ {entry['mean']:g}; {reach}"
        chances = (
            f"{self.reader.name('outcome', outcome)} {chance:g}% ({entry['exact'][outcome]})"
            for outcome, chance in entry["percent"].items()
        )
        return f"{self._who(entry)}: {', '.join(chances)}"

    def _note(self, note: Fields) -> str:
        return f"{self.reader.name('kind', note.get('kind', 'fact'))} {self._noted(note)}"

    def _noted(self, note: Fields) -> str:
        flags = (
            self._field(flag) for flag in ("secret", "resolved", "earlier", "shortened") if note.get(flag)
        )
        marks = ", ".join(filter(None, [note.get("about"), *flags]))
        return f"{note['id']}{f' ({marks})' if marks else ''}" + (
            f": {note['text']}" if "text" in note else ""
        )

    def clock(self, clock: Fields) -> str:
        name, filled, size = (public(clock[key]) for key in ("name", "filled", "size"))
        parts = [
            msg("clock-phrase", name=name, filled=filled, size=size),
            clock.get("secret") and term("field", "secret"),
            clock.get("front") and msg("clock-front-phrase", front=public(clock["front"])),
            clock.get("text"),
            clock.get("coming") and msg("clock-coming-phrase", step=public(clock["coming"])),
            clock.get("doom") and msg("clock-doom-phrase", step=public(clock["doom"])),
            clock.get("days") and msg("clock-every-phrase", days=public(clock["days"])),
        ]
        return self.reader.words(Joined(parts, "; ")) or ""

    def _topic(self, topic: Fields) -> str:
        key = topic["name"]
        name = f"{key.name} [{key}]" if isinstance(key, Id) and key.name != key else key
        return f"{name} ({topic['rules']}): {topic['text']}"

    def _log_line(self, line: Fields) -> str:
        marks = {key: value for key, value in line.items() if key not in ("entry", "text")}
        return f"{line['entry']}. {line['text']}" + (f" [{self.plain(marks)}]" if marks else "")


def time_left(seconds: int) -> Message:
    """Rounded up, in the largest unit of which there are two."""
    unit = next((unit for unit, length in _SECONDS_IN.items() if seconds >= 2 * length), "second")
    return msg("time-left-phrase", count=public(-(-seconds // _SECONDS_IN[unit])), unit=public(unit))


def _subject(name: str) -> str:
    """With a colon of its own, a name could read as another's roll or change."""
    return f'"{name}"' if ":" in name else name


def _explained(option: Fields) -> str:
    return ": ".join(option[key] for key in ("name", "text") if key in option)


def _option(option: Fields) -> str:
    explained = _explained(option)
    return f"{option['id']} ({explained})" if explained else str(option["id"])


_ONE_LINE_EACH: dict[str, Callable[[Writer, Fields], str]] = {
    "facts": Writer._note,
    "clocks": Writer.clock,
    "house_rules": Writer._note,
    "rescue": Writer._rescue,
    "odds": Writer._odds,
    "found": Writer._topic,
}

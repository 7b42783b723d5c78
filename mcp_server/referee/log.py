"""An entry as a line of the log."""

import sys
from dataclasses import replace

from mcp_server.referee.entries import Record
from mcp_server.referee.structured import Shown
from mcp_server.referee.text import Writer
from mcp_server.rules.common.sheets import without_empties
from mcp_server.words import Fields, Id, Reader, msg, term

LONGEST_LINE = 160
LONGEST_ADVICE = 400
LONGEST_SETTINGS = 800
REPLACES_EARLIER = msg("replaces-earlier")


class Hindsight:
    """Reads the entries that stand, newest first, so that a miss which a later one turned says so."""

    def __init__(self) -> None:
        self._turned: dict[tuple[str, tuple[int, ...]], tuple[str, str]] = {}
        """By a roll's key and faces: its outcome in the end, and that of its action if it had one yet."""
        self._answered: dict[int, str] = {}
        """By the entry that asked: the outcome that its last answer brought."""

    def amended(self, number: int, record: Record, shown: Shown, reader: Reader) -> Shown:
        outcome, in_the_end = reader.name("outcome", shown.result.get("outcome", "")), None
        checks = {(roll.key, tuple(roll.faces)): roll.outcome for roll in record.rolls if roll.outcome}
        for check, own in checks.items():
            if (later := self._turned.pop(check, None)) and later[0] != own:
                in_the_end = later[1] or self._answered.get(record.began or number, "…")
        if record.began and outcome:
            self._answered.setdefault(record.began, outcome)
        if any(event.what == REPLACES_EARLIER for event in record.events):
            self._turned |= {check: (own, in_the_end or outcome) for check, own in checks.items()}
        if not outcome or in_the_end in (None, outcome):
            return shown
        return replace(shown, result=shown.result | {"outcome": f"{outcome} → {in_the_end}"})


def clipped(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"


def line(
    number: int, record: Record, shown: Shown, reader: Reader, *, undone: bool, longest: int = LONGEST_LINE
) -> Fields:
    """What players must be able to spot has a field of its own, and every seat gets it."""
    arguments = record.arguments
    bonus = f"{arguments['bonus']:+} {arguments.get('reason', '')}".strip() if arguments.get("bonus") else ""
    room = max(longest, LONGEST_SETTINGS) if record.tool == "open_campaign" else longest
    return without_empties(
        {
            "entry": number,
            "text": clipped(_joined(_title(record.tool, shown, reader), _parts(record, shown, reader)), room),
            "ruling": clipped(arguments.get("ruling", ""), longest),
            "bonus": clipped(bonus, longest),
            "by_hand": any(throw.count is None for throw in record.dice),
            "undone": undone,
        }
    )


def brief_line(number: int, record: Record, shown: Shown, reader: Reader, longest: int) -> Fields:
    """With whole parts left out rather than cut, and without a note's text, which a recap has elsewhere."""
    whole = line(number, record, shown, reader, undone=False, longest=sys.maxsize)
    title, parts = (
        _title(record.tool, shown, reader),
        [] if record.tool == "note" else _parts(record, shown, reader),
    )
    while parts and len(_joined(title, parts)) > longest:
        parts.pop()
    marks = {key: value for key, value in whole.items() if len(str(value)) <= longest}
    return marks | {"text": _joined(title, parts)}


def advice(shown: Shown) -> Fields:
    said = " ".join([*shown.result.get("tell", ()), shown.result.get("next", "")]).strip()
    return without_empties({"tell": clipped(said, LONGEST_ADVICE)})


def reason(record: Record, reader: Reader) -> str | None:
    """The caller's own words: a note's text, or why something was done. A bonus has its reason with it."""
    arguments = record.arguments
    if record.tool == "note":
        return arguments.get("text") if reader.sees_secrets or not arguments.get("secret") else None
    return None if arguments.get("bonus") else arguments.get("reason")


def _joined(title: str, parts: list[str]) -> str:
    return ": ".join(filter(None, [title, "; ".join(parts)]))


def _parts(record: Record, shown: Shown, reader: Reader) -> list[str]:
    result, writer = shown.result, Writer(reader)
    rolls = result.get("rolls", ())
    parts = [
        reader.words(msg("broke-off-phrase")) if record.broke_off else None,
        reader.name("outcome", result.get("outcome", "")),
        ", ".join(f"{reader.name('roll', roll['roll'])} {roll.get('total', roll['math'])}" for roll in rolls),
        *(result.get("tell", ()) if record.tool == "roll_table" else ()),
        *map(writer.clock, result.get("clocks", ())),
        *writer.changes(result.get("changes", {})),
        reason(record, reader),
    ]
    return list(filter(None, parts))


def _title(tool: str, shown: Shown, reader: Reader) -> str:
    deed = shown.deed
    what = reader.field(deed.what)
    what = what.name if isinstance(what, Id) else what
    if reader.advised:
        parts = [tool, deed.actor, what]
    else:
        parts = [deed.actor, what or reader.words(term("tool", tool))]
    answer = reader.words(deed.answer)
    return " ".join(filter(None, [*parts, deed.target and f"→ {deed.target}", answer and f"({answer})"]))

"""Printing text that someone else wrote, on whatever the terminal can show."""

import codecs
import io
import json
import logging
import sys

import click

from mcp_server.lines import one_line as harmless

__all__ = [
    "counted",
    "harmless",
    "harmless_lines",
    "prepare_output",
    "say",
    "say_json",
    "say_lines",
    "within",
]

_STAND_INS = {
    "→": "->", "←": "<-", "≥": ">=", "≤": "<=", "⌀": "avg", "−": "-", "–": "-", "—": "-", "×": "x",
    "…": "...", "│": "|", "“": '"', "”": '"', "„": '"', "‘": "'", "’": "'",
}  # fmt: skip


class _HarmlessLog(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return harmless_lines(super().format(record))


def prepare_output() -> None:
    """Once, before any command: no character may end one, as under a Windows code page it would."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="stand_in")
    if logging.lastResort:
        logging.lastResort.setFormatter(_HarmlessLog())


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    letters = error.object[error.start : error.end]
    return "".join(_STAND_INS.get(letter) or ascii(letter)[1:-1] for letter in letters), error.end


codecs.register_error("stand_in", _stand_in)


def within(encoding: str, text: str) -> str:
    """The text as it will be printed, for whoever must know its width."""
    return text.encode(encoding, "stand_in").decode(encoding)


def harmless_lines(text: str) -> str:
    return "\n".join(map(harmless, text.replace("\r\n", "\n").expandtabs(4).split("\n")))


def say(line: str = "", *, err: bool = False) -> None:
    click.echo(harmless(line), err=err)


def say_lines(text: str) -> None:
    click.echo(harmless_lines(text))


def say_json(value: object) -> None:
    """Escaped as JSON does it wherever a character could not be printed as it is."""
    text = json.dumps(value, ensure_ascii=False)
    is_utf8 = codecs.lookup(sys.stdout.encoding or "utf-8").name == "utf-8"
    click.echo(text if is_utf8 and text.isprintable() else json.dumps(value))


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"

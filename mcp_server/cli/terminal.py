"""Printing text that someone else wrote."""

import sys
import unicodedata

import click

_DIRECTION_OVERRIDES = frozenset(map(chr, (*range(0x202A, 0x202F), *range(0x2066, 0x206A))))


def harmless(text: str) -> str:
    """One line in which nothing steers the terminal."""
    if text.isprintable():
        return text
    return "".join(
        ascii(letter)[1:-1]
        if unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") or letter in _DIRECTION_OVERRIDES
        else letter
        for letter in text
    )


def harmless_lines(text: str) -> str:
    return "\n".join(map(harmless, text.replace("\r\n", "\n").expandtabs(4).split("\n")))


def say(line: str = "", *, err: bool = False) -> None:
    encoding = (sys.stderr if err else sys.stdout).encoding or "utf-8"
    click.echo(harmless(line).encode(encoding, "backslashreplace").decode(encoding), err=err)


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"

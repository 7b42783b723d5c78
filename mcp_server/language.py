"""The language of results, refusals and questions.

Source text is English. A folder's `de.toml` maps each of its English templates to German.
"""

import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

LANGUAGES = ("en", "de")

_current: ContextVar[str] = ContextVar("language", default="en")


def current_language() -> str:
    return _current.get()


@contextmanager
def speaking(language: str) -> Iterator[None]:
    token = _current.set(language)
    try:
        yield
    finally:
        _current.reset(token)


@cache
def translations(language: str) -> dict[str, str]:
    merged: dict[str, str] = {}
    for path in sorted(Path(__file__).parent.rglob(f"{language}.toml")):
        merged |= tomllib.loads(path.read_text(encoding="utf-8"))
    return merged


def tr(template: str, /, **values: object) -> str:
    """Fill a template in the current language. Pass a literal: a test looks for its translation."""
    return word(template).format(**values)


def word(english: str) -> str:
    """Translate a term known only at run time, such as an outcome. An unknown one stays as it is."""
    language = _current.get()
    return english if language == "en" else translations(language).get(english, english)

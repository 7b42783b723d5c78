"""The page that shows a game, joined from its files: as a card in a chat client, or as the whole table."""

import base64
import hashlib
import json
from functools import cache
from pathlib import Path
from string import Template
from typing import Literal, NamedTuple

from mcp_server.words import LANGUAGES, Message, Reader
from mcp_server.words.catalogue import catalogue, read_messages
from mcp_server.words.wording import FACT

FOLDER = Path(__file__).parent

_STYLES = ("base", "dice", "forms", "presses", "scene", "sheet")
# The scripts share one scope. The last one starts the page.
_SCRIPTS = ("dom", "icons", "dice", "entry", "scene", "controls", "inputs", "odds", "offers", "question")
_OWN_SCRIPTS = {
    "card": ("host", "card"),
    "table": ("connection", "presses", "following", "party", "sheet", "signal", "table"),
}


class Page(NamedTuple):
    html: str
    policy: str
    """A Content-Security-Policy that runs the page's own script and style, and nothing else."""


def labels(language: str) -> dict[str, str | None]:
    """The messages beside the scripts, with `{name}` in each blank."""
    templates = {}
    for key, _ in read_messages(FOLDER / "scripts" / f"{language}.ftl"):
        blanks = catalogue(language).wordings(key)[FACT].blanks
        templates[key] = Reader(language).words(Message(key, {name: f"{{{name}}}" for name in blanks}))
    return templates


def _joined(folder: str, names: tuple[str, ...], suffix: str) -> str:
    return "\n".join((FOLDER / folder / f"{name}{suffix}").read_text(encoding="utf-8") for name in names)


def policy_hash(source: str) -> str:
    """By which a Content-Security-Policy allows an inline script or style."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


@cache
def page(place: Literal["card", "table"], *, narrated: bool = False) -> Page:
    narrator = ("narrator",) if narrated else ()
    styles = _joined("styles", (*_STYLES, place, *narrator), ".css")
    scripts = _joined("scripts", (*_SCRIPTS, *_OWN_SCRIPTS[place], *narrator), ".js")
    words = json.dumps({language: labels(language) for language in LANGUAGES}, ensure_ascii=False)
    # A chat client's policy may forbid images, and shows no icon of a frame anyway.
    icon = "" if place == "card" else (FOLDER / "icon.html").read_text(encoding="utf-8").strip()
    frame = Template((FOLDER / "page.html").read_text(encoding="utf-8"))
    return Page(
        frame.substitute(icon=icon, styles=styles, scripts=scripts, words=words.replace("<", "\\u003c")),
        f"default-src 'none'; script-src {policy_hash(scripts)}; style-src {policy_hash(styles)}; "
        "img-src data:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    )

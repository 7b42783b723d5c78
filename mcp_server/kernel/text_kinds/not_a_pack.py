"""Names what was given as a content pack and is something else."""

import re

from mcp_server.kernel.pasted_toml import fenced
from mcp_server.kernel.text_kinds.marks import kind_id
from mcp_server.words import Joined, Phrase, msg, term

_LOOKED_AT = 100_000
_TOML_KEY = re.compile(r"^[^\S\n]*+[\w.-]++[^\S\n]*+=", re.MULTILINE)
_EXPORT = re.compile(r'\{.*"format": ?"rulekeeper-(transcript|archive)"')
_SYNTAXES = {
    "json": re.compile(r'\A(?:\[\s*+)?\{\s*+["“}]'),
    "markup": re.compile(r"\A<[?!a-zA-Z]"),
    "pdf": re.compile(r"\A%PDF"),
    "yaml": re.compile(r"\A(?:#.*+\s++)*+(?:---|(?:- )?[\w-]++:(?:\s|\Z))"),
}


def other_kind(text: str) -> Phrase | None:
    """For a text that did not load. None if it seems meant as a pack."""
    text = fenced(text[:_LOOKED_AT]).lstrip("\ufeff").strip()
    kind = kind_id(text)
    if export := _EXPORT.match(text):
        kind = export[1]
    elif kind == "pack" or (_TOML_KEY.search(text) and kind != "foundry"):
        return None
    kind = kind or next((syntax for syntax, mark in _SYNTAXES.items() if mark.search(text)), None)
    if not kind:
        return None
    named = msg("content-other-kind", kind=term("text_kind", kind))
    return Joined([named, msg("content-from-foundry")], " ") if kind == "foundry" else named

"""A block's text, its labelled fields, and which of its characters have been placed on the sheet."""

import re
from collections.abc import Iterator

from mcp_server.kit import Refusal, msg, public
from mcp_server.rules.common.pasted.marks import plain_text
from mcp_server.rules.common.pasted.unplaced import GAP, unplaced

DICE = r"[0-9]{0,3}[dw][0-9]{1,3}(?: ?[-+] ?[0-9]{1,3}(?![0-9dw]))?"

_FIELDS = {
    "full": r"full[ _]?(?:attacks?|atk)|voller angriff",
    "attack": r"attacks?|atks?|angriffe?",
    "melee": r"melee|nahkampf",
    "ranged": r"ranged|fernkampf",
    "damage": r"damage|dmg|schaden",
    "skills": r"skills|fertigkeiten",
    "other": r"(?:special|spezielle|besondere) \w+|base (?:attack|atk)(?: bonus)?(?: ?/ ?\w+)?"
    r"|(?:atk|attack) options"
    r"|(?:face|space|fs)(?: ?/ ?reach)?|reach|feats|talente|saves|sv|sq|sa|al|abilities|languages|possessions"
    r"|bab|grap(?:ple)?|grp|cr|challenge rating|climate/terrain|environment|organization|advancement|treasure"
    r"|alignment|racial modifiers|sanity loss|statistics|tactics|speed|spd|hp|ac|armor class|gear|combat gear"
    r"|grundangriff|rettungswürfe|attribute|spell-like abilities|damage reduction",
}
_LABEL = re.compile(
    r"\b(?:"
    + "|".join(f"(?P<{name}>{words})" for name, words in reversed(_FIELDS.items()))
    + r")\b[ \t]?(?P<colon>[:;])?",
    re.IGNORECASE,
)
_TABLE_RULE = re.compile(r"^[-:|+= \t]+$", re.MULTILINE)
_FIELD_END = re.compile(r"\n\s*(?=[A-ZÄÖÜ•][^\n:+(]{0,30}(?:\([A-Z][a-z]\))?:)|\n\s*\n|\.\s+(?=[A-Z])")


class Block:
    def __init__(self, pasted: str) -> None:
        text = _TABLE_RULE.sub("", plain_text(pasted)).replace("|", "\t")
        # Books print a minus as a dash.
        self.text = re.sub(r"[–—](?=[0-9])", "-", re.sub(r" ?\t[ \t]*", "\t", text))
        self._left = list(self.text)
        self._labels = [label for label in _LABEL.finditer(self.text) if self._is_label(label)]

    def _is_label(self, label: re.Match[str]) -> bool:
        before = self.text[max(0, label.start() - 4) : label.start()].rstrip(" •")
        starts_a_field = before[-1:] in ("", "\n", "\t", ";", ".")
        line = self.text[self.text.rfind("\n", 0, label.start()) + 1 : label.start()]
        is_in_brackets = line.count("(") > line.count(")") and not starts_a_field
        if label["colon"] == ":" and not is_in_brackets:
            return True
        return (starts_a_field or label["colon"] == ";") and label[0][0].isupper()

    def fields(self, name: str) -> Iterator[tuple[int, int]]:
        """Where the values with this label start and end."""
        starts = [*(label.start() for label in self._labels), len(self.text)]
        for label, end in zip(self._labels, starts[1:], strict=True):
            if label[name]:
                start = end - len(self.text[label.end() : end].lstrip())
                stop = _FIELD_END.search(self.text, start, end)
                yield start, stop.start() if stop else end

    def find(self, pattern: str, start: int = 0, end: int | None = None) -> list[re.Match[str]]:
        compiled = re.compile(pattern, re.IGNORECASE | re.MULTILINE)
        return list(compiled.finditer(self.text, start, len(self.text) if end is None else end))

    def place(self, start: int, end: int) -> None:
        self._left[start:end] = GAP * (end - start)

    def take(self, pattern: str) -> re.Match[str] | None:
        """The first match, which counts as placed."""
        found = next(iter(self.find(pattern)), None)
        if found:
            self.place(*found.span())
        return found

    def noted(self) -> list[str]:
        return unplaced("".join(self._left))

    def unreadable(self, at: int) -> Refusal:
        line = " ".join(self.text[at : at + 60].strip().partition("\n")[0].split())
        return Refusal(msg("d20-block-unreadable", text=public(line)))

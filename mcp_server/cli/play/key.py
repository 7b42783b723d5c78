"""The endpoint's key, which belongs in one header and nowhere else."""

import os
import re
from dataclasses import dataclass, field
from typing import Any

import click

KEY_VARIABLE = "RULEKEEPER_API_KEY"
SHORTEST_SECRET = 8  # Local servers take any word as a key, and blanking "none" would spoil the story.
DEEPEST = 50


@dataclass(frozen=True)
class Key:
    value: str = field(repr=False)

    @classmethod
    def from_environment(cls) -> "Key":
        value = os.environ.get(KEY_VARIABLE, "").strip().strip("\"'").removeprefix("Bearer ")
        if not re.fullmatch(r"[!-~]*", value):
            raise click.UsageError(f"{KEY_VARIABLE} holds a space or a character that no key has.")
        return cls(value)

    def headers(self) -> dict[str, str]:
        return {"authorization": f"Bearer {self.value}"} if self.value else {}

    def hidden_in(self, value: Any, depth: int = 0) -> Any:
        """Any JSON value without the key, and without broken surrogates, which no file could take."""
        if isinstance(value, str):
            text = value.encode(errors="replace").decode()
            return text.replace(self.value, "[key]") if len(self.value) >= SHORTEST_SECRET else text
        if depth > DEEPEST:
            return None
        if isinstance(value, list):
            return [self.hidden_in(each, depth + 1) for each in value]
        if isinstance(value, dict):
            return {self.hidden_in(name): self.hidden_in(each, depth + 1) for name, each in value.items()}
        return value

"""A client's settings file: reading it as it was saved, and changing one entry without losing the rest."""

import os
import shutil
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

import click

from mcp_server.atomic import replacing
from mcp_server.cli.clients.known import ChatClient
from mcp_server.cli.clients.syntax import Invalid
from mcp_server.cli.files import MOST_BYTES, encoding_of, read_text
from mcp_server.parsing import TooMuch

ENTRY_NAME = "rulekeeper"


@dataclass(frozen=True)
class Settings:
    client: ChatClient
    path: Path
    text: str
    content: dict[str, Any]

    @classmethod
    def read(cls, client: ChatClient, path: Path) -> "Settings":
        if not os.path.exists(path):  # noqa: PTH110 - Path.exists raises in a folder that is closed to us
            return cls(client, path, "", {})
        if not path.is_file() or path.stat().st_size > MOST_BYTES:
            raise click.ClickException(f"{path} is not a settings file.")
        text = read_text(path)
        if b"\r\n" in path.read_bytes().replace(b"\0", b""):
            text = text.replace("\n", "\r\n")
        try:
            content = client.syntax.loads(text)
        except Invalid as error:
            raise click.ClickException(f"{path} {error}. Mend it there and try again.") from error
        except TooMuch as error:
            raise click.ClickException(f"{path} is not a settings file: {error}.") from error
        if not isinstance(content, dict) or not isinstance(content.get(client.section) or {}, dict):
            form = " ".join(client.syntax.dumps({client.section: {"NAME": {"command": "..."}}}).split())
            raise click.ClickException(f"{path} should have the form {form}.")
        return cls(client, path, text, content)

    @property
    def servers(self) -> dict[str, Any]:
        return self.content.get(self.client.section) or {}

    @property
    def foreign_syntax(self) -> str | None:
        """What it has that its client cannot read, such as comments."""
        return self.client.syntax.unreadable(self.text)

    @property
    def has_foreign_encoding(self) -> bool:
        if not self.text:
            return False
        if self.client.syntax.byte_order_mark:
            return encoding_of(self.path) != "utf-8-sig"
        return not self.path.read_bytes().startswith(self.text[0].encode())

    def with_entry(self, entry: dict[str, Any]) -> str:
        try:
            return self.client.syntax.with_entry(self.text, self.client.section, ENTRY_NAME, entry)
        except Invalid as error:
            raise click.ClickException(f"{self.path} {error}. Run this without --write and paste.") from error

    def replace(self, text: str) -> Path | None:
        """Writes all or nothing, through a link if the file is one. Returns the backup."""
        target = Path(os.path.realpath(self.path))
        try:
            if target.exists() and not os.access(target, os.W_OK):
                raise click.ClickException(f"{target} is read-only. Run this without --write and paste.")
            target.parent.mkdir(parents=True, exist_ok=True)
            with replacing(target) as file:
                file.write(text)
                file.flush()
                return self._back_up() if target.exists() else None
        except OSError as error:
            raise click.ClickException(f"Cannot write {self.path}: {error.strerror}.") from error

    def _back_up(self) -> Path:
        names = (f"{self.path.name}.before-rulekeeper-{number}" for number in count(1))
        backup = next(path for path in map(self.path.with_name, names) if not os.path.lexists(path))
        backup.touch(0o600, exist_ok=False)
        shutil.copyfile(self.path, backup)
        return backup

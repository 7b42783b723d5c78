"""The chat clients that `install` and `doctor` know, and where each keeps its MCP servers."""

import os
import re
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import click

from mcp_server.cli.clients.syntax import Json, Toml


def _folder(variable: str, default: Path) -> Path:
    return Path(os.environ.get(variable) or default)


def _application_settings() -> Path:
    if sys.platform == "win32":
        return _folder("APPDATA", Path.home() / "AppData" / "Roaming")
    if sys.platform == "darwin":
        return Path.home() / "Library" / "Application Support"
    return _folder("XDG_CONFIG_HOME", Path.home() / ".config")


def _claude_desktop() -> Path:
    usual = _application_settings() / "Claude" / "claude_desktop_config.json"
    if sys.platform != "win32":
        return usual
    # A packaged Windows app has a private copy of AppData, whose files hide the usual ones.
    packages = _folder("LOCALAPPDATA", Path.home() / "AppData" / "Local") / "Packages"
    private = [each / "LocalCache/Roaming/Claude" / usual.name for each in sorted(packages.glob("Claude_*"))]
    places = [*private, usual]
    return next((place for place in places if place.is_file()), places[0])


def _claude_code() -> Path:
    return _folder("CLAUDE_CONFIG_DIR", Path.home()) / ".claude.json"


def _codex() -> Path:
    return _folder("CODEX_HOME", Path.home() / ".codex") / "config.toml"


def _gemini_cli() -> Path:
    return _folder("GEMINI_CLI_HOME", Path.home()) / ".gemini" / "settings.json"


def _cursor() -> Path:
    return Path.home() / ".cursor" / "mcp.json"


def _vs_code() -> Path:
    return _application_settings() / "Code" / "User" / "mcp.json"


def _lm_studio() -> Path:
    pointer, older = Path.home() / ".lmstudio-home-pointer", Path.home() / ".cache" / "lm-studio"
    if pointer.is_file():
        moved = Path(pointer.read_text(encoding="utf-8-sig", errors="replace").strip().strip('"'))
        if moved.is_absolute():
            return moved / "mcp.json"
    usual = Path.home() / ".lmstudio"
    return (older if older.is_dir() and not usual.is_dir() else usual) / "mcp.json"


@dataclass(frozen=True)
class ChatClient:
    id: str
    title: str
    settings_file: Callable[[], Path]
    section: str = "mcpServers"
    syntax: Json | Toml = field(default_factory=Json)
    names_the_transport: bool = False
    has_the_shells_path: bool = False
    """An app started from the desktop finds only the system's own programs by name."""
    variables: re.Pattern[str] | None = None
    """What it replaces in an entry by a variable's value."""
    waits_with: str | None = None
    """The entry's switch without which it asks the model before the tools have arrived."""
    defaults: Mapping[str, Any] = field(default_factory=dict)
    """Further keys of an entry, unless the user has set them."""
    overwrites_its_settings: bool = False
    is_kept_out_on_macos: bool = False
    advice: str = ""

    @property
    def how_to_install(self) -> str:
        first = f"Quit {self.title}, then run" if self.overwrites_its_settings else "Run"
        return f"{first} `rulekeeper install {self.id} --write`."


_AN_EDITORS_JSON = Json(comments=True, trailing_commas=True, byte_order_mark=True)
_IN_BRACES = re.compile(r"\$\{(?:env:)?(?P<name>\w+)(?::-(?P<default>[^}]*))?\}")
_AS_IN_A_SHELL = re.compile(r"\$(\{)?(?P<name>\w+)(?(1)(?::-(?P<default>[^}]*))?\})")

CLIENTS = (
    ChatClient(
        "claude-desktop",
        "Claude Desktop",
        _claude_desktop,
        overwrites_its_settings=True,
        is_kept_out_on_macos=True,
        advice="Closing its window does not quit it: use the tray or the menu bar.",
    ),
    ChatClient(
        "claude-code",
        "Claude Code",
        _claude_code,
        names_the_transport=True,
        has_the_shells_path=True,
        variables=_IN_BRACES,
        waits_with="alwaysLoad",
        overwrites_its_settings=True,
        advice='With "alwaysLoad", the tools are in every session. If it is false, they are searched for.',
    ),
    ChatClient(
        "codex",
        "Codex",
        _codex,
        section="mcp_servers",
        syntax=Toml(),
        has_the_shells_path=True,
        waits_with="required",
        defaults={"startup_timeout_sec": 60},
        advice="With `required = true`, Codex waits for Rulekeeper and does not start without it.",
    ),
    ChatClient(
        "gemini-cli",
        "Gemini CLI",
        _gemini_cli,
        syntax=Json(comments=True),
        has_the_shells_path=True,
        variables=_AS_IN_A_SHELL,
        advice="It starts servers only in a folder that you have told it to trust.",
    ),
    ChatClient(
        "cursor",
        "Cursor",
        _cursor,
        syntax=_AN_EDITORS_JSON,
        names_the_transport=True,
        has_the_shells_path=True,
        variables=_IN_BRACES,
    ),
    ChatClient(
        "vscode",
        "VS Code",
        _vs_code,
        section="servers",
        syntax=_AN_EDITORS_JSON,
        names_the_transport=True,
        has_the_shells_path=True,
        variables=_IN_BRACES,
    ),
    ChatClient("lm-studio", "LM Studio", _lm_studio),
)
CLIENT_IDS = ", ".join(client.id for client in CLIENTS)


def client_named(words: tuple[str, ...]) -> ChatClient:
    """Takes "VS Code", vs-code and vscode alike, quoted or not."""
    written = _letters("".join(words)).replace("visualstudio", "vs").replace("codexcli", "codex")
    found = [client for client in CLIENTS if written and _letters(client.id).startswith(written)]
    if len(found) != 1:
        choices = ", ".join(client.id for client in found or CLIENTS)
        raise click.BadParameter(f"{' '.join(words)!r} should be one of {choices}.", param_hint="CLIENT")
    return found[0]


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())

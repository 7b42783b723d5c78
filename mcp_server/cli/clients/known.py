"""The chat clients that `install` and `doctor` know, and where each keeps its MCP servers."""

import os
import re
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import click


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
    names_the_transport: bool = False
    reads_comments: bool = False
    has_the_shells_path: bool = False
    """An app started from the desktop finds only the system's own programs by name."""


CLIENTS = (
    ChatClient("claude-desktop", "Claude Desktop", _claude_desktop),
    ChatClient(
        "claude-code", "Claude Code", _claude_code, names_the_transport=True, has_the_shells_path=True
    ),
    ChatClient(
        "cursor", "Cursor", _cursor, names_the_transport=True, reads_comments=True, has_the_shells_path=True
    ),
    ChatClient(
        "vscode",
        "VS Code",
        _vs_code,
        section="servers",
        names_the_transport=True,
        reads_comments=True,
        has_the_shells_path=True,
    ),
    ChatClient("lm-studio", "LM Studio", _lm_studio),
)
CLIENT_IDS = ", ".join(client.id for client in CLIENTS)


def client_named(words: tuple[str, ...]) -> ChatClient:
    """Takes "VS Code", vs-code and vscode alike, quoted or not."""
    written = _letters("".join(words)).replace("visualstudio", "vs")
    found = [client for client in CLIENTS if written and _letters(client.id).startswith(written)]
    if len(found) != 1:
        choices = ", ".join(client.id for client in found or CLIENTS)
        raise click.BadParameter(f"{' '.join(words)!r} should be one of {choices}.", param_hint="CLIENT")
    return found[0]


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())

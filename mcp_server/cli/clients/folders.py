"""Folders that a desktop client sees otherwise than the shell does, so that starting it proves nothing."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from mcp_server.cli.clients.known import ChatClient
from mcp_server.cli.clients.launch import Launch
from mcp_server.store import locations

_PRIVATE_ON_MACOS = ("Desktop", "Documents", "Downloads")


def macos_obstacle(client: ChatClient, launch: Launch) -> str | None:
    if sys.platform != "darwin" or not client.is_kept_out_on_macos:
        return None
    for text in (launch.command, *launch.args, *launch.env.values()):
        if folder := _private_folder_of(text):
            return (
                f"macOS keeps {client.title}'s servers out of your {folder} folder, and the entry needs "
                f"{text}. Install Rulekeeper with `uv tool install .`, keep the saves elsewhere too, and "
                f"run `rulekeeper install {client.id} --write` from that copy."
            )
    return None


def _private_folder_of(text: str) -> str | None:
    _, is_url, address = text.partition("file://")
    written = unquote(address) if is_url else text.partition("=")[2] if text.startswith("--") else text
    if not written.startswith(("/", "~/")) or "\0" in written:
        return None
    path, home = Path(written).expanduser(), Path.home()
    for place, base in ((path, home), (Path(os.path.realpath(path)), home.resolve())):
        for name in _PRIVATE_ON_MACOS:
            # Its disks usually ignore case.
            if Path(str(place).casefold()).is_relative_to(str(base / name).casefold()):
                return name
    return None


def windows_warnings() -> Iterator[str]:
    if sys.platform != "win32":
        return
    lasting, _, *packaged = places = locations.windows_folders()
    used = [place for place in places if (place / locations.FILE_NAME).is_file()]
    if len(used) > 1:
        yield (
            f"There are saves in each of {', '.join(map(str, used))}. To bring a campaign over, "
            "use `rulekeeper export --database FOLDER` and `rulekeeper import`."
        )
    elif used and used[0] in packaged:
        yield (
            f"The saves are in {used[0]}, which goes when Claude Desktop is uninstalled or reset. "
            f"Quit it, and move that folder so that it becomes {lasting}."
        )

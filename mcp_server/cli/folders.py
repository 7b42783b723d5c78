"""Finding the files of somebody else's folder, without leaving it and within bounds."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

import click

from mcp_server.cli.terminal import harmless

MOST_ENTRIES = 20_000
MOST_LEVELS = 20
MOST_BYTES = 30_000_000
LARGEST_FILE = 5_000_000


@dataclass
class Listing:
    """Paths below the folder, in one order on every system."""

    files: list[str] = field(default_factory=list)
    links: list[str] = field(default_factory=list)
    too_large: list[str] = field(default_factory=list)
    unreadable: list[str] = field(default_factory=list)


def listing(folder: Path, wanted: Callable[[str], bool]) -> Listing:
    """Follows no link, and passes over hidden folders and `node_modules`."""
    found, waiting = Listing(), [""]
    entries = size = 0
    while waiting:
        below = waiting.pop()
        try:
            with os.scandir(folder / below) as inside:
                for entry in inside:
                    entries, path = entries + 1, below + entry.name
                    if entries > MOST_ENTRIES:
                        raise _too_much(folder, f"{MOST_ENTRIES:,} files")
                    if entry.name.startswith(".") or entry.name == "node_modules":
                        continue
                    if entry.is_symlink() or _is_junction(entry):
                        found.links.append(path)
                    elif entry.is_dir():
                        if path.count("/") >= MOST_LEVELS:
                            raise _too_much(folder, f"{MOST_LEVELS} levels of folders")
                        waiting.append(f"{path}/")
                    elif entry.is_file() and wanted(path):
                        fits = entry.stat().st_size <= LARGEST_FILE
                        size += entry.stat().st_size if fits else 0
                        (found.files if fits else found.too_large).append(path)
        except OSError:
            found.unreadable.append(below or ".")
    if size > MOST_BYTES:
        raise _too_much(folder, f"{MOST_BYTES:,} bytes to read")
    for paths in vars(found).values():
        paths.sort()
    return found


def _is_junction(entry: os.DirEntry[str]) -> bool:
    """Windows' other kind of link. Python 3.11 has no `is_junction`."""
    return os.name == "nt" and bool(getattr(entry.stat(follow_symlinks=False), "st_reparse_tag", 0) & 1 << 29)


def _too_much(folder: Path, what: str) -> click.ClickException:
    return click.ClickException(
        harmless(f"{folder} has more than {what}. Give the folder of one module, or of one compendium.")
    )

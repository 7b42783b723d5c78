"""Where the words are: `en.ftl`, `de.ftl` and `names.toml` stand beside the code that uses them."""

import os
from collections.abc import Iterator
from pathlib import Path

LANGUAGES = ("en", "de")

_roots: tuple[Path, ...] = (Path(__file__).parents[1],)


def include(folder: Path) -> None:
    """Also read the words in and below a folder outside this package."""
    global _roots
    if not any(folder.is_relative_to(root) for root in _roots):
        _roots += (folder,)


def roots() -> tuple[Path, ...]:
    return _roots


def files_named(name: str, below: tuple[Path, ...]) -> list[Path]:
    """The first root's come last, so that in a merge no plug-in changes a word that was there before it."""
    return [path for root in reversed(below) for path in sorted(_below(root, name))]


def _below(root: Path, name: str) -> Iterator[Path]:
    for folder, folders, files in os.walk(root):
        folders[:] = [each for each in folders if each != "__pycache__"]
        if name in files:
            yield Path(folder, name)

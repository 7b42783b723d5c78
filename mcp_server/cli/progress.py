"""Progress bars, on standard error and only in a terminal."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from rich.progress import Progress

T = TypeVar("T")


def progress_bar() -> "Progress":
    from rich.console import Console
    from rich.progress import Progress

    return Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)


@contextmanager
def with_progress(items: Iterable[T], total: int, label: str) -> Iterator[Iterable[T]]:
    if not sys.stderr.isatty():
        yield items
        return
    with progress_bar() as bar:
        task = bar.add_task(label, total=total)

        def advancing() -> Iterator[T]:
            for item in items:
                yield item
                bar.advance(task)

        yield advancing()

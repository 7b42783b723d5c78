"""What the commands about records share: finding a campaign, opening files, progress and safe output."""

import os
import stat
import sys
import tempfile
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, TypeVar

import click

from mcp_server.cli.files import encoding_of
from mcp_server.cli.setup import F, database_option, setup_from
from mcp_server.kernel import Refusal, Vocabulary
from mcp_server.referee.archive.lines import BadFile, format_of
from mcp_server.store import Store, StoreError, open_store

if TYPE_CHECKING:
    from rich.progress import Progress

T = TypeVar("T")

EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_DIRECTION_OVERRIDES = frozenset(map(chr, (*range(0x202A, 0x202F), *range(0x2066, 0x206A))))


def store_options(command: F) -> F:
    owner = click.option("--owner", help="Whose campaigns, on a hosted server.  [default: local]")
    return owner(database_option(command))


def campaign_argument(command: F) -> F:
    """As `name`; or as `campaign`, the option that other commands take."""
    option = click.option("--campaign", hidden=True)
    return click.argument("name", metavar="[CAMPAIGN]", required=False)(option(command))


@contextmanager
def owners_store(options: Mapping[str, Any], file: Path | None = None) -> Iterator[tuple[Store, str]]:
    parent = click.get_current_context().parent
    given = {**(parent.params if parent else {}), **{key: value for key, value in options.items() if value}}
    with explained(file), open_store(setup_from(given).database) as store:
        yield store, given.get("owner") or "local"


def campaign_named(store: Store, owner: str, written: str | None) -> str:
    """Any case or accents, but no abbreviation. Without a name, the only campaign."""
    names = store.names(owner)
    if not names:
        raise Refusal(f"There are no campaigns for the owner {owner!r} at {store.place}.")
    if written is None:
        if len(names) > 1:
            raise Refusal(f"There are several campaigns. Name one: {', '.join(names[:50])}.")
        return names[0]
    known = Vocabulary("campaign", dict.fromkeys(names, ()))
    found = written if written in names else known.find(written)
    if found is None:
        raise Refusal(known.unknown(written))
    return found


def warn_of_shared_seed(store: Store, owner: str, name: str) -> None:
    from mcp_server.referee.archive.keeping import sharing_the_seed

    if twins := sharing_the_seed(store, owner, name):
        say(
            f"{name} has the same seed as {', '.join(twins)}, so one foretells the other's dice. "
            "To play both, first run `rulekeeper campaigns seal` on each.",
            err=True,
        )


def harmless(text: str) -> str:
    """One line in which nothing steers the terminal."""
    if text.isprintable():
        return text
    return "".join(
        ascii(letter)[1:-1]
        if unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") or letter in _DIRECTION_OVERRIDES
        else letter
        for letter in text
    )


def say(line: str = "", *, err: bool = False) -> None:
    encoding = (sys.stderr if err else sys.stdout).encoding or "utf-8"
    click.echo(harmless(line).encode(encoding, "backslashreplace").decode(encoding), err=err)


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


@contextmanager
def explained(path: Path | None = None) -> Iterator[None]:
    """Turns what can go wrong with a store, or with the file at `path`, into a message."""
    where = f"{path}: " if path else ""
    try:
        yield
    except (Refusal, StoreError) as error:
        raise click.ClickException(harmless(str(error))) from None
    except BadFile as error:
        raise click.ClickException(harmless(f"{where}{error}")) from None
    except BrokenPipeError:
        raise
    except OSError as error:
        raise click.ClickException(harmless(f"{where}{error.strerror or error}.")) from None


def _progress_bar() -> "Progress":
    from rich.console import Console
    from rich.progress import Progress

    return Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)


@contextmanager
def with_progress(items: Iterable[T], total: int, label: str) -> Iterator[Iterable[T]]:
    if not sys.stderr.isatty():
        yield items
        return
    with _progress_bar() as bar:
        task = bar.add_task(label, total=total)

        def advancing() -> Iterator[T]:
            for item in items:
                yield item
                bar.advance(task)

        yield advancing()


@contextmanager
def lines_of(path: Path, label: str | None = None) -> Iterator[Iterator[str]]:
    """The lines of a text file, one at a time, with a progress bar if there is a label."""
    if not stat.S_ISREG(path.stat().st_mode):
        raise BadFile("This is not a regular file. Save its contents to one first.")
    encoding = encoding_of(path)
    if label and sys.stderr.isatty():
        with _progress_bar() as bar, bar.open(path, "r", encoding=encoding, description=label) as file:
            yield _decoded(file)
    else:
        with path.open(encoding=encoding) as file:
            yield _decoded(file)


def _decoded(file: Iterable[str]) -> Iterator[str]:
    try:
        yield from file
    except UnicodeError:
        raise BadFile("The file is not UTF-8 text. Save it as UTF-8, or export it again.") from None


@contextmanager
def exported_lines(path: Path, label: str) -> Iterator[tuple[str, Iterator[str]]]:
    """The file's format, and its lines."""
    with lines_of(path, label) as lines:
        kind, text = format_of(lines)
        if kind is None:
            raise BadFile("This is neither a transcript nor an archive: its first line is no JSON header.")
        yield kind, text


@contextmanager
def replacing(path: Path) -> Iterator[IO[str]]:
    """A file that takes the place of `path` once it is complete. A new one is private: it may hold seeds."""
    if path.exists() and not path.is_file():
        with path.open("w", encoding="utf-8", newline="\n") as device:
            yield device
        return
    path = path.resolve()
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=".rulekeeper-", suffix=".partial")
    partial = Path(name)
    try:
        with os.fdopen(handle, "w", encoding="utf-8", newline="\n") as file:
            yield file
            file.flush()
            os.fsync(handle)
        if path.exists():
            partial.chmod(path.stat().st_mode)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)

"""From what a user names to an open store."""

import os
import sys
from pathlib import Path

from mcp_server.store.backend import Backend
from mcp_server.store.campaigns import Store
from mcp_server.store.errors import StoreError
from mcp_server.store.schema import make_readable
from mcp_server.store.sqlite import SCRATCH, SqliteFile, SqliteMemory

FILE_NAME = "rulekeeper.db"
SECONDS_TO_WAIT = 10.0


def default_folder() -> Path:
    """`RULEKEEPER_HOME`, else the platform's folder for this user's data."""
    if home := os.environ.get("RULEKEEPER_HOME", "").strip():
        return _expanded(home)
    if sys.platform != "win32":
        return _data_folder()
    folders = windows_folders()
    with_saves = [folder for folder in folders if (folder / FILE_NAME).is_file()]
    return (with_saves or [folder for folder in folders if folder.is_dir()] or folders)[0]


def windows_folders() -> list[Path]:
    """Where new saves go, where release 1.0 put them, and where Windows then put them instead.

    What a packaged app's children create in AppData lands in its package and is deleted with it.
    """
    earlier = _data_folder()
    packaged = sorted(earlier.parent.glob("Packages/Claude_*/LocalCache/Local/rulekeeper"))
    return [Path.home() / ".rulekeeper", earlier, *packaged]


def _data_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path("rulekeeper", appauthor=False)


def open_store(location: str | Path | None = None, *, wait: float = SECONDS_TO_WAIT) -> Store:
    """Open, create or upgrade the store in a folder, in ":memory:" or at a PostgreSQL URL.

    With no location it is the one in `default_folder()`. `wait` bounds each wait for a lock or a
    connection, in seconds.
    """
    backend = _backend("" if location is None else str(location).strip(), wait)
    try:
        make_readable(backend)
    except BaseException:
        backend.close()
        raise
    return Store(backend)


def open_scratch_store() -> Store:
    """Like ":memory:", but what outgrows SQLite's cache goes to a file that vanishes with the process."""
    backend = SqliteMemory(SECONDS_TO_WAIT, SCRATCH)
    make_readable(backend)
    return Store(backend)


def _backend(location: str, wait: float) -> Backend:
    if location == ":memory:":
        return SqliteMemory(wait)
    scheme, is_url, rest = location.partition("://")
    if is_url and scheme.lower() in ("postgres", "postgresql"):
        return _postgres(f"postgresql://{rest}", wait)
    if is_url or location.startswith(("postgres:", "postgresql:")) or "password=" in location:
        # It is not repeated, since it may hold a password.
        raise StoreError("Name the store as a folder, or as postgresql://USER:PASSWORD@HOST:PORT/DATABASE.")
    path = _expanded(location) if location else default_folder()
    names_the_file = path.name == FILE_NAME and not path.is_dir()
    return SqliteFile(path if names_the_file else path / FILE_NAME, wait)


def _postgres(url: str, wait: float) -> Backend:
    try:
        from mcp_server.store.postgres import Postgres
    except ImportError as error:
        raise StoreError(
            "PostgreSQL needs Rulekeeper's `postgres` extra. Install Rulekeeper again with it, "
            "or add the driver: pip install 'psycopg[binary,pool]'"
        ) from error
    return Postgres(url, wait)


def _expanded(folder: str) -> Path:
    try:
        return Path(folder).expanduser().absolute()
    except RuntimeError:
        raise StoreError(f"There is no home folder for {folder}. Give the whole path.") from None

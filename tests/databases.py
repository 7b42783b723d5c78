"""Throw-away stores on both back ends, for any test that needs one."""

import os
import sqlite3
import uuid
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest

POSTGRES = pytest.param("postgres", marks=pytest.mark.postgres)
BACK_ENDS = ["sqlite", POSTGRES]


@contextmanager
def fresh_database(options=""):
    """The URL of a new, empty database on the server that RULEKEEPER_TEST_DATABASE names."""
    server = os.environ.get("RULEKEEPER_TEST_DATABASE")
    if not server:
        pytest.fail("Set RULEKEEPER_TEST_DATABASE to a PostgreSQL URL, or run: source .ci/postgres")
    name = f"rulekeeper_test_{uuid.uuid4().hex}"
    run_sql(server, f"CREATE DATABASE {name} {options}")
    try:
        yield urlsplit(server)._replace(path=f"/{name}").geturl()
    finally:
        run_sql(server, f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def fresh_location(back_end, tmp_path):
    """What to pass to `open_store` for a new store on "sqlite", "postgres" or "memory"."""
    if back_end == "postgres":
        with fresh_database() as url:
            yield url
    else:
        yield ":memory:" if back_end == "memory" else str(tmp_path / "saves")


def is_postgres(location):
    return str(location).startswith("postgres")


def connect(location):
    """A plain connection that commits each statement, as another program would open."""
    if is_postgres(location):
        import psycopg

        return closing(psycopg.connect(location, autocommit=True))
    Path(location).mkdir(exist_ok=True)
    return closing(sqlite3.connect(Path(location) / "rulekeeper.db", isolation_level=None))


def run_sql(location, sql):
    """Run one statement behind the store's back, and return its rows."""
    with connect(location) as connection:
        cursor = connection.execute(sql)
        return cursor.fetchall() if cursor.description else []

"""Through a real PgBouncer that hands out a server connection for each transaction."""

import os
import shutil
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote, urlsplit

import pytest

from mcp_server.store import open_store
from tests.daemons import free_port, listening
from tests.databases import fresh_database, run_sql
from tests.store.saves import save, unbroken

pytestmark = pytest.mark.postgres

SCHEMAS = "SELECT schemaname FROM pg_tables WHERE tablename = 'entries'"


@contextmanager
def bouncer(url, setting):
    program = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
    assert program, "Install PgBouncer: source .ci/postgres"
    server, port = urlsplit(url), free_port()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "users").write_text(f'"{server.username}" "{server.password}"\n')
        (folder / "ini").write_text(
            f"[databases]\n* = host={server.hostname} port={server.port or 5432}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            f"auth_type = scram-sha-256\nauth_file = {folder}/users\n"
            f"pool_mode = transaction\ndefault_pool_size = 2\n{setting}\n"
        )
        # It will not run as root.
        user = "nobody" if os.geteuid() == 0 else None
        if user:
            shutil.chown(folder, user)
        with listening([program, "--quiet", folder / "ini"], port, user=user):
            yield f"postgresql://{server.username}:{server.password}@127.0.0.1:{port}{server.path}"


@pytest.mark.parametrize(
    ("schema", "options", "setting"),
    [
        ("games", "-csearch_path=games", ""),
        ("games", "-c search_path=games", "ignore_startup_parameters = options"),
        ("Ada's {50%}?", r'''--search-path="Ada's\ {50%}?"''', ""),
    ],
)
def test_a_schema_in_the_url_holds_through_pgbouncer_and_for_nobody_else(schema, options, setting):
    with fresh_database() as direct, bouncer(direct, setting) as pooled:
        run_sql(direct, f'CREATE SCHEMA "{schema}"')
        url = f"{pooled}?options={quote(options)}"
        with ThreadPoolExecutor(4) as threads:
            list(threads.map(lambda turn: save(url, {"hero": str(turn)}), range(8)))
        with open_store(url) as store:
            assert len(unbroken(store)) == 8
        assert run_sql(direct, SCHEMAS) == [(schema,)]
        assert run_sql(pooled, "SELECT current_schema()") == [("public",)]

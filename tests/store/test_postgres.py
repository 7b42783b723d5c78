"""What only a server can suffer."""

import socket
import traceback
from urllib.parse import urlsplit

import pytest

from mcp_server.store import StoreError, open_store
from tests.databases import fresh_database, run_sql
from tests.store.saves import play, save, unbroken

PASSWORD = "swordfish"
CUT_OFF_THE_OTHERS = """
    SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
    WHERE datname = current_database() AND pid <> pg_backend_pid() AND backend_type = 'client backend'"""


@pytest.fixture
def url():
    with fresh_database() as made:
        yield made


@pytest.fixture
def closed_port():
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield reserved.getsockname()[1]


def refusal_of(location):
    """The message, after checking that not even a traceback would show the password."""
    with pytest.raises(StoreError) as refusal:
        open_store(location)
    assert PASSWORD not in "".join(traceback.format_exception(refusal.value))
    return str(refusal.value)


def set_default(url, setting):
    run_sql(url, f"ALTER DATABASE {urlsplit(url).path[1:]} SET {setting}")


def add_trigger(url, statement, trigger="TRIGGER fault BEFORE INSERT ON entries"):
    body = f"BEGIN {statement}; RETURN NEW; END"
    run_sql(url, f"CREATE FUNCTION fault() RETURNS trigger LANGUAGE plpgsql AS $$ {body} $$")
    run_sql(url, f"CREATE {trigger} FOR EACH ROW EXECUTE FUNCTION fault()")


@pytest.mark.parametrize("form", ["postgres://ada:{}@{}/saves", " POSTGRESQL://ada@{1}/saves?password={0}\n"])
def test_a_server_that_is_down_is_named_without_the_password(form, closed_port):
    message = refusal_of(form.format(PASSWORD, f"127.0.0.1:{closed_port}"))
    assert f"postgresql://ada@127.0.0.1:{closed_port}/saves cannot be reached" in message


@pytest.mark.parametrize(
    "form",
    [
        "postgresql://ada:a@{}@{}/saves",
        "postgresql://ada:1/{}@{}/saves",
        "postgresql://ada:%zz{}@{}/saves",
        "postgresql://ada:{}@{}/saves?colour=red",
        "postgresql://127.0.0.1:{}/saves",
        "postgresql:/ada:{}@{}/saves",
        "mysql://ada:{}@{}/saves",
        "dbname=saves password={}",
    ],
)
def test_a_mistyped_url_gets_the_right_form_and_is_not_repeated(form, closed_port):
    message = refusal_of(form.format(PASSWORD, f"127.0.0.1:{closed_port}"))
    assert "postgresql://USER:PASSWORD@HOST:PORT/DATABASE" in message


@pytest.mark.postgres
def test_a_missing_database_gets_the_servers_reason(url):
    parts = urlsplit(url)
    assert "does not exist" in refusal_of(parts._replace(path=f"{parts.path}_missing").geturl())


@pytest.mark.postgres
def test_a_database_that_cannot_hold_all_of_unicode_is_refused():
    with fresh_database("TEMPLATE template0 ENCODING 'LATIN1' LOCALE 'C'") as url:
        assert "ENCODING 'UTF8'" in refusal_of(url)


@pytest.mark.postgres
def test_a_store_can_have_its_own_schema_beside_other_tables(url):
    run_sql(url, "CREATE TABLE recipes (name TEXT); CREATE SCHEMA games")
    save(f"{url}?options=-csearch_path%3Dgames", {})
    assert run_sql(url, "SELECT body FROM games.entries") == [("entry 1",)]


@pytest.mark.postgres
def test_a_read_only_database_can_be_read_but_not_written(url):
    save(url, {})
    set_default(url, "default_transaction_read_only = on")
    with open_store(url) as store:
        with pytest.raises(StoreError, match="is read-only"):
            play(store, {})
        assert len(unbroken(store)) == 1


@pytest.mark.postgres
def test_the_servers_code_for_a_full_disk_is_explained(url):
    save(url, {})
    add_trigger(url, "RAISE disk_full")
    with open_store(url) as store:
        with pytest.raises(StoreError, match="the disk is full"):
            play(store, {})
        assert len(unbroken(store)) == 1


@pytest.mark.postgres
@pytest.mark.parametrize("name", ["O'Neil", "a\\'; DELETE FROM campaigns; --", "100% %s ? $1", "\\"])
def test_a_name_stays_text_in_the_statement_that_begins_a_transaction(url, name):
    set_default(url, "standard_conforming_strings = off")
    with open_store(url) as store:
        with store.write(name, name, create=True) as journal:
            journal.append("first", {})
        with store.read(name, name) as journal:
            assert (journal.name, journal.head, store.names(name)) == (name, 1, [name])


@pytest.mark.postgres
def test_a_write_holds_up_only_its_own_campaign(url):
    save(url)
    with open_store(url, wait=2) as store, store.write("ada", "crypt") as journal:
        journal.append("unfinished", {})
        play(store, {}, name="tower")
        assert len(unbroken(store, name="tower")) == 1


@pytest.mark.postgres
def test_connections_that_died_while_idle_are_replaced_unnoticed(url):
    with open_store(url) as store:
        play(store, {})
        assert run_sql(url, CUT_OFF_THE_OTHERS)
        assert store.names("ada") == ["crypt"]
        assert run_sql(url, CUT_OFF_THE_OTHERS)
        play(store, {})
        assert len(unbroken(store)) == 2


@pytest.mark.postgres
def test_a_connection_lost_during_a_write_leaves_nothing_of_it(url):
    save(url)
    with open_store(url) as store:
        with pytest.raises(StoreError, match="cannot be reached"), store.write("ada", "crypt") as journal:
            journal.append("lost", {})
            run_sql(url, CUT_OFF_THE_OTHERS)
            journal.append("lost too", {})
        assert unbroken(store) == []


@pytest.mark.postgres
def test_a_connection_lost_during_the_commit_does_not_claim_that_nothing_changed(url):
    save(url)
    add_trigger(
        url,
        "PERFORM pg_terminate_backend(pg_backend_pid()), pg_sleep(5)",
        "CONSTRAINT TRIGGER fault AFTER INSERT ON entries INITIALLY DEFERRED",
    )
    with open_store(url) as store, pytest.raises(StoreError, match="either stored whole or not at all"):
        play(store, {})


@pytest.mark.postgres
def test_a_long_import_updates_its_campaigns_row_once(url):
    save(url)
    run_sql(url, "CREATE SEQUENCE updates")
    add_trigger(url, "PERFORM nextval('updates')", "TRIGGER counted BEFORE UPDATE ON campaigns")
    save(url, *[{}] * 20)
    assert run_sql(url, "SELECT last_value, is_called FROM updates") == [(1, True)]

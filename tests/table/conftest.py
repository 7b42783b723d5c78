import os
import shutil
import subprocess
from contextlib import ExitStack

import pytest

from benchmarks.hosts import StdioServer
from mcp_server.referee import open_store
from tests.game import Game
from tests.table.chat import Chat, build_host
from tests.table.narrated import NarratedTable
from tests.table.rig import BROWSERS, Hosted, LocalTable

PATIENCE_MS = 15_000
AXE = "axe-core@4.10.3"


@pytest.fixture
def cleanup():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def new_game(tmp_path, cleanup):
    """A game in a save that other processes can open."""
    return lambda *cast, **more: Game(*cast, store=cleanup.enter_context(open_store(tmp_path)), **more)


@pytest.fixture
def local_table(tmp_path, cleanup):
    return lambda *arguments, **more: cleanup.enter_context(LocalTable(tmp_path, *arguments, **more))


@pytest.fixture
def hosted(tmp_path, cleanup):
    return lambda *seat: cleanup.enter_context(Hosted(tmp_path, *seat))


@pytest.fixture(scope="package")
def browser():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE_MS)
    launch = BROWSERS[os.environ.get("RULEKEEPER_TEST_BROWSER", "chromium")]
    with sync_playwright() as playwright, launch(playwright) as launched:
        yield launched


@pytest.fixture
def new_page(browser, cleanup):
    """An error in a page's script fails the test."""
    errors = []

    def open_page(**options):
        page = cleanup.enter_context(browser.new_context(**options)).new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: errors.append(error))
        return page

    yield open_page
    assert errors == []


@pytest.fixture
def visit(new_page):
    def go(link, **options):
        page = new_page(**options)
        page.goto(link)
        return page

    return go


@pytest.fixture
def seat_of(local_table, visit):
    """A player's page on a phone."""

    def open_seat(name):
        page = visit(local_table().link(name), viewport={"width": 390, "height": 844})
        page.locator(".log .entry").first.wait_for()
        return page

    return open_seat


@pytest.fixture(scope="package")
def host_script(tmp_path_factory):
    return build_host(tmp_path_factory.mktemp("host"))


@pytest.fixture
def chat(new_page, host_script, tmp_path, cleanup):
    page = new_page(viewport={"width": 560, "height": 2400})
    return Chat(page, cleanup.enter_context(StdioServer(tmp_path)), host_script)


@pytest.fixture
def narrated_table(tmp_path, model, cleanup):
    return lambda *arguments, **more: cleanup.enter_context(
        NarratedTable(tmp_path, model, *arguments, **more)
    )


@pytest.fixture(scope="package")
def axe(tmp_path_factory):
    folder = tmp_path_factory.mktemp("axe")
    quietly = ["--no-package-lock", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
    subprocess.run([shutil.which("npm"), "install", "--prefix", folder, AXE, *quietly], check=True)
    return (folder / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")

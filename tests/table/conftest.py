import shutil
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest

from mcp_server.referee import open_store
from tests.game import Game
from tests.table.rig import Hosted, LocalTable, Stdio, launch_chromium

PATIENCE_MS = 20_000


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
    with sync_playwright() as playwright, launch_chromium(playwright) as chromium:
        yield chromium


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


@pytest.fixture(scope="package")
def host_script(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host")
    shutil.copytree(Path(__file__).with_name("host"), folder, dirs_exist_ok=True)
    npm = shutil.which("npm")
    assert npm, "Install Node and npm."
    quietly = ["--no-package-lock", "--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline"]
    subprocess.run([npm, "install", *quietly], cwd=folder, check=True)
    bundling = ["esbuild", "host.js", "--bundle", "--outfile=bundle.js"]
    subprocess.run([npm, "exec", "--no", "--", *bundling], cwd=folder, check=True)
    return folder / "bundle.js"


class Chat:
    def __init__(self, page):
        self.page = page

    def narrate(self, tool, /, host=None, **arguments):
        """The model calls a tool. Returns its card."""
        self.result = self.page.evaluate("call => narrate(...call)", [tool, arguments, host or {}])
        return self.page.query_selector_all("iframe")[-1].content_frame()

    def told(self, count=1):
        """The player's messages, once there are that many."""
        self.page.wait_for_function("count => heard.messages.length >= count", arg=count)
        return self.page.evaluate("heard.messages")

    @property
    def context(self):
        return self.page.evaluate("heard.contexts.at(-1)")


@pytest.fixture
def chat(new_page, host_script, tmp_path, cleanup):
    page = new_page(viewport={"width": 560, "height": 2400})
    page.expose_function("toServer", cleanup.enter_context(Stdio(tmp_path)).exchange)
    page.add_script_tag(path=host_script)
    return Chat(page)

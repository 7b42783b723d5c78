"""Whole sign-ins by real clients and a real browser: on loopback, and through Caddy with TLS."""

import json
import os
import shutil
import ssl
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import anyio
import httpx2
import mcp
import pytest
from mcp.client.oauth import BrowserAuth
from mcp.client.streamable_http import streamable_http_client

from benchmarks.hosts import HttpServer, plain_environment
from mcp_server.referee import Seat, open_store
from mcp_server.referee.seats import issue_token
from tests.daemons import free_port, listening
from tests.hosting.connectors import CONNECTORS, connect
from tests.hosting.signing_in import PUBLIC, App, approve, granted, query_of, with_oauth
from tests.table.rig import launch_chromium

CADDYFILE = Path(__file__).parents[2] / "container" / "Caddyfile"
# Its own authority stands in for a public one, and nothing outside its folder is touched.
ON_LOOPBACK = (
    "{\nadmin off\nlocal_certs\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1\n}\n"
)


@contextmanager
def serving(folder, port, url):
    with open_store(folder) as store:
        _, seat = issue_token(store, Seat("ada", "gm"))
    with HttpServer(str(folder), "--port", str(port), "--public-url", url) as server:
        yield SimpleNamespace(root=url, url=f"{url}/mcp", seat=seat, log=server.log_file, trust=True)


def client_of(site):
    return httpx2.Client(base_url=site.root, verify=site.trust, trust_env=False)


@pytest.fixture(scope="module")
def direct(tmp_path_factory):
    port = free_port()
    with serving(tmp_path_factory.mktemp("saves"), port, f"http://127.0.0.1:{port}") as site:
        yield site


@pytest.fixture(scope="module")
def proxied(tmp_path_factory):
    assert shutil.which("caddy"), "Install Caddy: source .ci/proxy"
    folder, inner, outer = tmp_path_factory.mktemp("caddy"), free_port(), free_port()
    (folder / "Caddyfile").write_text(ON_LOOPBACK + CADDYFILE.read_text())
    environment = {"PATH": os.environ["PATH"], "HOME": str(folder)}
    environment |= {"DOMAIN": f"localhost:{outer}", "UPSTREAM": f"127.0.0.1:{inner}"}
    with (
        listening(["caddy", "run"], outer, cwd=folder, env=environment),
        serving(folder / "saves", inner, f"https://localhost:{outer}") as site,
    ):
        deadline = time.monotonic() + 30
        while not list(folder.rglob("localhost.crt")) and time.monotonic() < deadline:
            time.sleep(0.1)
        (site.authority,) = folder.rglob("root.crt")
        site.trust = ssl.create_default_context(cafile=site.authority)
        yield site


@pytest.fixture(params=["direct", pytest.param("proxied", marks=pytest.mark.outside)])
def site(request):
    return request.getfixturevalue(request.param)


@pytest.mark.parametrize("name", CONNECTORS)
def test_a_connector_finds_what_its_documentation_asks_for(name):
    with with_oauth() as server:
        assert "roll_dice" in connect(name, server.http, f"{PUBLIC}/mcp", server.token(Seat("ada", "gm")))


@pytest.mark.outside
@pytest.mark.parametrize("name", CONNECTORS)
def test_a_connector_finds_the_same_through_the_proxy(proxied, name):
    with client_of(proxied) as http:
        assert "roll_dice" in connect(name, http, proxied.url, proxied.seat)


@pytest.mark.parametrize(("mode", "slash"), [("legacy", ""), ("auto", ""), ("auto", "/")])
def test_the_sdks_client_signs_in_and_rolls_and_the_log_has_no_secret(site, mode, slash):
    def as_the_user(url):
        with client_of(site) as http:
            http.get(approve(http, http.get(url).headers["location"], site.seat))

    def new_http(**more):
        return httpx2.AsyncClient(verify=site.trust, trust_env=False, **more)

    async def play():
        async with anyio.create_task_group() as browser:

            async def open_url(url):
                browser.start_soon(anyio.to_thread.run_sync, as_the_user, url)

            async with (
                new_http(auth=BrowserAuth("Python", open_url=open_url, http_client_factory=new_http)) as http,
                mcp.Client(streamable_http_client(site.url + slash, http_client=http), mode=mode) as client,
            ):
                return await client.call_tool("roll_dice", {"dice": "d6+100"})

    assert 101 <= anyio.run(play).structured_content["rolls"][0]["total"] <= 106
    log = site.log.read_text()
    assert '"route":"/authorize","owner":"ada"' in log
    assert not any(prefix in log for prefix in ("rk_", "rka_", "rkc_", "rkr_"))


@pytest.mark.outside
def test_the_typescript_client_signs_in_and_refreshes_through_the_proxy(proxied, tmp_path):
    if not (folder := os.environ.get("RULEKEEPER_TEST_CHECKERS")):
        pytest.fail("Install the checkers first: source .ci/checkers")
    (tmp_path / "node_modules").symlink_to(f"{folder}/node_modules")
    script = shutil.copy(Path(__file__).with_name("oauth_client.mjs"), tmp_path)
    environment = plain_environment() | {"NODE_EXTRA_CA_CERTS": str(proxied.authority)}
    environment["PATH"] = f"{folder}/node/bin{os.pathsep}{os.environ['PATH']}"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with (
        subprocess.Popen(["node", script, proxied.url], env=environment, **pipes) as node,
        client_of(proxied) as http,
    ):
        back = approve(http, node.stdout.readline().strip(), proxied.seat)
        report = json.loads(node.communicate(back, timeout=120)[0])
    assert 101 <= report["before"]["rolls"][0]["total"] <= 106
    assert 201 <= report["after"]["rolls"][0]["total"] <= 206
    assert report["rotated"]


@pytest.mark.browser
@pytest.mark.parametrize(
    ("locale", "label", "button"),
    [
        ("en-GB", "Your seat's token or link", "Connect"),
        ("de-DE", "Token oder Link deines Platzes", "Verbinden"),
    ],
)
def test_a_person_signs_in_on_a_small_phone_after_a_slip(direct, locale, label, button):
    from playwright.sync_api import sync_playwright

    # Under another name the same server is another site, as a client's callback is.
    callback = direct.root.replace("127.0.0.1", "localhost") + "/health"
    with client_of(direct) as http, sync_playwright() as playwright, launch_chromium(playwright) as chromium:
        app = App(http, client_name="W" * 100, redirect_uris=[callback])
        page = chromium.new_page(locale=locale, viewport={"width": 320, "height": 568})
        page.goto(str(app.ask().url))
        page.get_by_label(label).fill("rk_" + "x" * 43)
        with page.expect_navigation():
            page.keyboard.press("Enter")
        assert page.get_by_role("alert").inner_text()
        assert page.evaluate("document.documentElement.scrollWidth") <= 320
        controls = [
            page.get_by_label(label),
            page.get_by_role("button", name=button),
            page.get_by_role("link"),
        ]
        assert all(control.bounding_box()["height"] >= 44 for control in controls)

        controls[0].fill(f"{direct.root}/table#{direct.seat}")
        controls[1].click()
        page.wait_for_url(f"{callback}?*")
        assert granted(app.redeem(query_of(page.url)["code"]))["access_token"]

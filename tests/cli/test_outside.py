"""Rulekeeper as a stranger installs it, far from the checkout. `.ci/pythons` provides the tools."""

import json
import os
import re
import shutil
import subprocess
import sys
import threading
import tomllib
from pathlib import Path

import httpx
import pytest

from tests.cli.real_clients import example_in

pytestmark = pytest.mark.outside

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
OLDEST, *_, NEWEST = re.findall(r"Python :: (3\.\d+)", "\n".join(PROJECT["classifiers"]))
PATIENCE = 600
IMPORT_EVERY_MODULE = """
import importlib, pkgutil, mcp_server
names = [each.name for each in pkgutil.walk_packages(mcp_server.__path__, "mcp_server.")]
print(len([importlib.import_module(name) for name in names if not name.endswith("__main__")]))
"""


def run(*command, cwd=None):
    done = subprocess.run(
        list(map(str, command)), cwd=cwd, capture_output=True, encoding="utf-8", timeout=PATIENCE
    )
    assert done.returncode == 0, f"{command}\n{done.stdout}\n{done.stderr}"
    return done.stdout


@pytest.fixture(scope="module")
def download_caches():
    """Asked for before the home folder is swapped, so that each package is fetched once."""
    return {
        "UV_CACHE_DIR": run("uv", "cache", "dir").strip(),
        "PIP_CACHE_DIR": str(Path.home() / ".cache/pip"),
    }


@pytest.fixture(autouse=True)
def far_from_the_checkout(download_caches, home, monkeypatch):
    monkeypatch.chdir(home)
    for name in ("PYTHONPATH", "PYTHONDONTWRITEBYTECODE", "VIRTUAL_ENV", "PIPX_HOME", "PIPX_BIN_DIR"):
        monkeypatch.delenv(name, raising=False)
    for name, value in download_caches.items():
        monkeypatch.setenv(name, value)


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    """A wheel and a git URL of the files as they are now, committed or not."""
    folder = tmp_path_factory.mktemp("sources")
    repository = folder / "repository"
    for name in run("git", "ls-files", "-co", "--exclude-standard", "-z", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (repository / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, repository / name)
    author = ("-c", "user.name=Rulekeeper", "-c", "user.email=tests@example.invalid")
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message=Snapshot"]):
        run("git", *author, *step, cwd=repository)
    run("uv", "build", "--python", sys.executable, "--out-dir", folder, repository)
    return {"wheel": next(folder.glob("*.whl")), "git": f"git+{repository.as_uri()}", "folder": repository}


@pytest.fixture(scope="module")
def game_in_the_checkout():
    return demo([sys.executable, "-m", "mcp_server"])


def demo(rulekeeper):
    return run(*rulekeeper, "demo", "--seed", "7")


def with_uvx(source, home):
    return ["uvx", "--python", f"python{OLDEST}", "--from", source, "rulekeeper"]


def with_pipx(source, home):
    run("pipx", "install", source)
    return [home / ".local/bin/rulekeeper"]


def with_pip(source, home):
    run(f"python{OLDEST}", "-m", "venv", "venv")
    run(home / "venv/bin/python", "-m", "pip", "install", "--no-compile", source)
    return [home / "venv/bin/rulekeeper"]


def network_settings():
    """Clients pass on few variables, and uv needs these to find this machine's cache and index."""
    return {
        name: value for name, value in os.environ.items() if re.match(r"(?i)UV_|SSL_CERT_|.*_PROXY", name)
    }


def check_a_client_can_start_it(rulekeeper, home):
    settings = home / "client.json"
    settings.write_text(json.dumps({"mcpServers": {"rulekeeper": {"env": network_settings()}}}))
    run(*rulekeeper, "install", "claude-desktop", "--write", "--file", settings)
    entry = json.loads(settings.read_text())["mcpServers"]["rulekeeper"]
    assert not Path(entry["command"]).is_relative_to(os.environ["UV_CACHE_DIR"])
    assert not Path(entry["command"]).is_relative_to(home / ".cache")
    assert "The rules load" in run(*rulekeeper, "doctor", "claude-desktop", "--file", settings)


def check_the_table_view(rulekeeper):
    run(*rulekeeper, "call", "add_characters", '{"characters": [{"name": "Ada", "kind": "pc"}]}')
    command = [*map(str, rulekeeper), "table", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as table:
        watchdog = threading.Timer(PATIENCE, table.terminate)
        watchdog.start()
        try:
            links = (re.search(r"(http://127\.0\.0\.1:\d+/table)#(\S+)", line) for line in table.stdout)
            address, token = next(filter(None, links)).groups()
            with httpx.Client(trust_env=False, headers={"authorization": f"Bearer {token}"}) as browser:
                assert "<script" in browser.get(address).text
                assert "Ada" in browser.get(f"{address}/state").text
        finally:
            watchdog.cancel()
            table.terminate()


@pytest.mark.parametrize("source", ["wheel", "git"])
@pytest.mark.parametrize("installed", [with_uvx, with_pipx, with_pip])
def test_the_demo_the_server_and_the_table_view_work(installed, source, sources, home, game_in_the_checkout):
    rulekeeper = installed(sources[source], home)
    assert demo(rulekeeper) == game_in_the_checkout
    check_a_client_can_start_it(rulekeeper, home)
    check_the_table_view(rulekeeper)


def test_the_readmes_entry_passes_doctor_and_follows_an_update(sources, home):
    checkout = shutil.copytree(sources["folder"], home / "checkout")
    written = example_in("README.md", "json").replace("/path/to/uvx", shutil.which("uvx"))
    entry = json.loads(written.replace("/path/to/rulekeeper", str(checkout)))["mcpServers"]["rulekeeper"]
    entry["env"] = network_settings() | {"UV_PYTHON": sys.executable}
    (home / "client.json").write_text(json.dumps({"mcpServers": {"rulekeeper": entry}}))
    doctor = [sys.executable, "-m", "mcp_server", "doctor", "claude-desktop", "--timeout", PATIENCE]
    report = run(*doctor, "--file", "client.json")
    assert "The rules load" in report and "That is version" not in report

    with (checkout / "mcp_server/__init__.py").open("a") as source:
        source.write('__version__ = "99"\n')
    assert "That is version 99" in run(*doctor, "--file", "client.json")


def test_the_wheel_holds_every_file_of_the_package(sources, home):
    shutil.unpack_archive(sources["wheel"], home, "zip")
    tracked = run("git", "ls-files", "-z", "mcp_server", cwd=ROOT).split("\0")
    assert [name for name in tracked if (ROOT / name).is_file() and not (home / name).is_file()] == []


@pytest.mark.parametrize(("python", "resolution"), [(OLDEST, "lowest-direct"), (NEWEST, "highest")])
def test_the_oldest_and_the_newest_that_we_claim_play_one_game(
    python, resolution, sources, home, game_in_the_checkout
):
    run("uv", "venv", "--python", f"python{python}", "venv")
    # Named on the command line, the dependencies count as direct ones.
    wanted = [sources["wheel"], *PROJECT["dependencies"], *PROJECT["optional-dependencies"]["postgres"]]
    run("uv", "pip", "install", "--python", "venv", "--resolution", resolution, *wanted)
    assert run(home / "venv/bin/python", "--version").startswith(f"Python {python}.")
    rulekeeper = [home / "venv/bin/rulekeeper"]
    assert demo(rulekeeper).split() == game_in_the_checkout.split()
    check_a_client_can_start_it(rulekeeper, home)
    check_the_table_view(rulekeeper)
    assert int(run(home / "venv/bin/python", "-c", IMPORT_EVERY_MODULE)) > 100


def test_the_bundle_validates_and_its_command_serves(home):
    bundle = run(sys.executable, ROOT / "packaging/build_bundle.py", home).strip()
    mcpb = ("npx", "--yes", "@anthropic-ai/mcpb@2.1.2")
    run(*mcpb, "unpack", bundle, "bundle")
    assert "passes" in run(*mcpb, "validate", "bundle/manifest.json")

    entry = json.loads((home / "bundle/manifest.json").read_text())["server"]["mcp_config"]
    entry["args"] = [each.replace("${__dirname}", str(home / "bundle")) for each in entry["args"]]
    entry["env"] = network_settings()
    (home / "client.json").write_text(json.dumps({"mcpServers": {"rulekeeper": entry}}))
    doctor = [sys.executable, "-m", "mcp_server", "doctor", "cursor", "--timeout", PATIENCE]
    assert "The rules load" in run(*doctor, "--file", "client.json")

    pins = tomllib.loads((home / "bundle/pyproject.toml").read_text())["project"]["dependencies"]
    present = run("uv", "pip", "freeze", "--exclude-editable", "--python", "bundle/.venv").split()
    assert len(present) > len(PROJECT["dependencies"])
    assert set(present) <= {pin.split()[0] for pin in pins}

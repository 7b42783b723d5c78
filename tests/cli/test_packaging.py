import ast
import json
import re
import runpy
import sys
import tomllib
import zipfile
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

from mcp_server import __version__
from mcp_server.cli.install import DEFAULT_TOOLS
from tests.cli.real_clients import example_in

ROOT = Path(__file__).parents[2]
build = runpy.run_path(str(ROOT / "packaging/build_bundle.py"))["build"]


@pytest.fixture
def listing():
    return json.loads((ROOT / "server.json").read_text(encoding="utf-8"))


def test_the_package_the_project_and_the_registry_listing_have_one_version(listing):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert listing["version"] == project["version"] == __version__


def test_the_registry_listing_keeps_the_limits_of_its_schema(listing):
    assert "/2025-12-11/" in listing["$schema"]
    assert re.fullmatch(r"[a-zA-Z0-9.-]+/[a-zA-Z0-9._-]+", listing["name"]) and len(listing["name"]) <= 200
    assert 0 < len(listing["description"]) <= 100 and 0 < len(listing["title"]) <= 100


def test_the_bundle_holds_its_entry_point_the_data_and_the_credits(tmp_path):
    with zipfile.ZipFile(build(tmp_path, [])) as bundle:
        names, manifest = set(bundle.namelist()), json.loads(bundle.read("manifest.json"))
    assert {
        manifest["server"]["entry_point"],
        "pyproject.toml",
        "mcp_server/referee/de.ftl",
        "CREDITS.md",
    } <= names
    assert not [name for name in names if name.endswith(".pyc")]
    assert "spend_rescue_dice" in [tool["name"] for tool in manifest["tools"]]


def test_the_bundle_asks_for_the_pinned_versions_alone(tmp_path):
    pins = ["click==8.2.1", "pywin32==311 ; sys_platform == 'win32'"]
    with zipfile.ZipFile(build(tmp_path, pins)) as bundle:
        assert tomllib.loads(bundle.read("pyproject.toml").decode())["project"]["dependencies"] == pins


def imported_by(file):
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (each.name.partition(".")[0] for each in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


def normal(requirement):
    return re.sub(r"[-_.]+", "-", re.match(r"[\w.-]+", requirement)[0]).lower()


def test_every_imported_package_is_declared():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = [each for extra in project["optional-dependencies"].values() for each in extra]
    declared = set(map(normal, project["dependencies"] + extras))
    imported = {name for file in (ROOT / "mcp_server").rglob("*.py") for name in imported_by(file)}
    outside, providers = imported - sys.stdlib_module_names - {"mcp_server"}, packages_distributions()
    assert "click" in outside
    assert [name for name in outside if declared.isdisjoint(map(normal, providers.get(name, [name])))] == []


def test_the_readmes_entry_asks_for_the_tool_list_that_install_does():
    arguments = json.loads(example_in("README.md", "json"))["mcpServers"]["rulekeeper"]["args"]
    assert (arguments[arguments.index("--tools") + 1] if "--tools" in arguments else "full") == DEFAULT_TOOLS

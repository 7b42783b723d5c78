"""Packages installed as an installer would leave them, in a folder of the test's own."""

import shutil
import sys
import tomllib
from pathlib import Path

import pytest
from click.testing import CliRunner

from mcp_server.cli import main
from mcp_server.referee import open_store, plug_ins
from mcp_server.referee.shelf import INSTALLED
from mcp_server.tools import listing
from mcp_server.words import files

EXAMPLE = Path(__file__).parents[2] / "examples/heist"


class Site:
    def __init__(self, folder):
        self.folder, self._roots = folder, files.roots()

    def install(self, package, entries, *, group=plug_ins.GROUP, **sources):
        """`sources` are the files of a package `homebrew`, such as `__init___py` for `__init__.py`."""
        info = self.folder / f"{package.replace('-', '_')}-1.0.dist-info"
        info.mkdir()
        (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1.0\n")
        lines = [f"[{group}]", *(f"{name} = {target}" for name, target in entries.items())]
        (info / "entry_points.txt").write_text("\n".join(lines))
        for name, text in sources.items():
            (self.folder / "homebrew").mkdir(exist_ok=True)
            (self.folder / "homebrew" / ".".join(name.rsplit("_", 1))).write_text(text)
        self.restart()

    def install_the_example(self):
        project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text())["project"]
        ((group, entries),) = project["entry-points"].items()
        self.install(project["name"], entries, group=group)

    def uninstall_all(self):
        for info in self.folder.glob("*.dist-info"):
            shutil.rmtree(info)
        self.restart()

    def restart(self):
        """Forget what a process keeps."""
        for cache in (plug_ins.installed, plug_ins._loaded, listing._catalog_for):
            cache.cache_clear()
        for key in [key for key in INSTALLED._made if key[0] - {"pbta"}]:
            del INSTALLED._made[key]
        sys.modules.pop("homebrew", None)
        sys.path_importer_cache.pop(str(self.folder), None)
        files._roots = self._roots


@pytest.fixture
def site(tmp_path, monkeypatch):
    (tmp_path / "site").mkdir()
    monkeypatch.syspath_prepend(tmp_path / "site")
    site = Site(tmp_path / "site")
    site.restart()
    yield site
    site.restart()


@pytest.fixture
def store(tmp_path):
    with open_store(tmp_path / "saves") as opened:
        yield opened


@pytest.fixture
def rulekeeper(tmp_path, monkeypatch):
    monkeypatch.setenv("RULEKEEPER_DATABASE", str(tmp_path / "saves"))
    return lambda *arguments: CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)

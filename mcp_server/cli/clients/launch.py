"""The command that starts this Rulekeeper from any folder, without the shell's PATH or variables."""

import json
import os
import shutil
import sys
import sysconfig
from dataclasses import dataclass, field, replace
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

import click

from mcp_server.rules.registry import BUILT_IN
from mcp_server.tools.dispatcher import Setup
from mcp_server.tools.listing import all_rules

INSTALL_FOR_GOOD = "uv tool install FOLDER_OR_WHEEL"


@dataclass(frozen=True)
class Launch:
    command: str
    args: tuple[str, ...] = ()
    env: dict[str, str] = field(default_factory=dict)
    fetched_from: str | None = None
    """What a runner such as uvx installs again whenever its cache has been cleared."""

    def serving(self, setup: Setup) -> "Launch":
        if self.fetched_from and not BUILT_IN.keys() >= set(setup.rules):
            raise click.ClickException(
                "Rulekeeper is running from a cache, and the client would start it without its plug-ins. "
                f"Install both, with `{INSTALL_FOR_GOOD} --with PLUG_IN`, and run this again."
            )
        rules = () if setup.rules == all_rules() else ("--rules", ",".join(setup.rules))
        strict = ("--strict",) if setup.strict else ()
        tools = () if setup.tools == Setup.tools else ("--tools", setup.tools)
        campaign = ("--campaign", setup.campaign) if setup.campaign else ()
        env = self.env | _store_variables(setup.database)
        return replace(self, args=(*self.args, *rules, *strict, *tools, *campaign), env=env)


def this_python() -> Launch:
    # Without -P, a folder named mcp_server in the client's working directory would be run instead.
    return Launch(sys.executable, ("-P", "-m", "mcp_server"))


def lasting_launch() -> Launch:
    """Unlike `this_python`, it outlives the cached environment of `uvx` or `pipx run`."""
    if _is_cached(Path(sys.prefix)):
        return _through_the_runner()
    script = Path(sysconfig.get_path("scripts"), "rulekeeper.exe" if os.name == "nt" else "rulekeeper")
    return Launch(str(script)) if script.is_file() else this_python()


def _is_cached(environment: Path) -> bool:
    # Both runners tag their cache folder. uv also tags each environment, so that tag proves nothing.
    return any((folder / "CACHEDIR.TAG").is_file() for folder in environment.resolve().parents[:2])


def _through_the_runner() -> Launch:
    source = _source()
    by_pipx = Path(sys.prefix, "pipx_metadata.json").is_file()
    runner = shutil.which("pipx" if by_pipx else os.environ.get("UV", "uv"))
    if source is None or runner is None:
        raise click.ClickException(
            "Rulekeeper is running from a cache that may be cleared at any time. "
            f"Install it first, with `{INSTALL_FOR_GOOD}`, and run this again."
        )
    python = getattr(sys, "_base_executable", sys.executable)
    how = ("run", "--spec") if by_pipx else ("tool", "run", "--from")
    arguments = (*how, _with_extras(source), "--python", python, "rulekeeper")
    return Launch(str(Path(runner).absolute()), arguments, fetched_from=source)


def _with_extras(source: str) -> str:
    if find_spec("psycopg") is None:
        return source
    return f"rulekeeper[postgres] @ {source if '://' in source else Path(source).as_uri()}"


def _source() -> str | None:
    """Where this copy came from, as its installer recorded it."""
    origin: dict[str, Any] = json.loads(
        metadata.distribution("rulekeeper").read_text("direct_url.json") or "{}"
    )
    if "url" not in origin:
        return None
    if repository := origin.get("vcs_info"):
        return f"{repository['vcs']}+{origin['url']}@{repository['commit_id']}"
    address = urlsplit(origin["url"])
    return url2pathname(address.path) if address.scheme == "file" else str(origin["url"])


def _store_variables(database: str | None) -> dict[str, str]:
    """Clients pass on few variables, so without these the chat and the shell would use different saves."""
    from mcp_server.store.locations import default_folder

    if database and (database == ":memory:" or "://" in database):
        return {"RULEKEEPER_DATABASE": database}
    if database:
        return {"RULEKEEPER_HOME": str(Path(database).expanduser().absolute())}
    if os.environ.get("RULEKEEPER_HOME", "").strip() or os.environ.get("XDG_DATA_HOME"):
        return {"RULEKEEPER_HOME": str(default_folder())}
    return {}

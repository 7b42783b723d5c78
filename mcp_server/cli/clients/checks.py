"""What can go wrong between a client's settings and a first answer, in the order in which it would."""

import logging
import os
import shutil
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

import mcp_types as types
from mcp import MCPError

from mcp_server import __version__
from mcp_server.cli.clients.connection import Connection, Refused, connect
from mcp_server.cli.clients.folders import macos_obstacle
from mcp_server.cli.clients.known import ChatClient
from mcp_server.cli.clients.launch import Launch
from mcp_server.cli.clients.settings import ENTRY_NAME, Settings

DESKTOP_PATH = os.environ.get("PATH", "") if os.name == "nt" else "/usr/bin:/bin:/usr/sbin:/sbin"
LOG_LINES = 6
_NUMBERS = ("timeout", "startup_timeout_sec", "tool_timeout_sec")
_SWITCHES = ("enabled", "disabled", "required", "alwaysLoad", "trust")


@dataclass(frozen=True)
class Finding:
    level: Literal["ok", "note", "FAIL"]
    text: str


def our_entries(settings: Settings) -> dict[str, Any]:
    """Also those under another name. Other people's servers are never started."""

    def starts_us(entry: Any) -> bool:
        arguments = entry.get("args") if isinstance(entry.get("args"), list) else []
        program = Path(str(entry.get("command"))).stem
        is_runner = program in ("uv", "uvx", "pipx")
        return program == ENTRY_NAME or (is_runner and ENTRY_NAME in arguments)

    return {
        name: entry
        for name, entry in settings.servers.items()
        if name.casefold() == ENTRY_NAME or (isinstance(entry, dict) and starts_us(entry))
    }


def check_settings(settings: Settings, timeout: float) -> Iterator[Finding]:
    client, entries = settings.client, our_entries(settings)
    mend = client.how_to_install
    if settings.has_foreign_encoding:
        yield Finding("FAIL", f"{client.title} needs UTF-8 without a byte order mark. {mend}")
    if settings.foreign_syntax:
        yield Finding("FAIL", f"{client.title} reads no {settings.foreign_syntax}. {mend}")
    if not entries:
        yield Finding("FAIL", f'There is no entry for Rulekeeper under "{client.section}". {mend}')
    if len(entries) > 1:
        yield Finding(
            "note", f"Each of {', '.join(entries)} starts Rulekeeper, so every tool is there twice."
        )
    for name, entry in entries.items():
        if isinstance(entry, dict) and entry.keys() & {"url", "httpUrl"} and "command" not in entry:
            yield Finding("note", "The entry names a server on the network, which is not checked.")
        elif fault := _fault_in(entry):
            yield Finding("FAIL", f"{fault} {mend}")
        else:
            yield from _mistyped_in(entry)
            if remedy := _how_to_switch_on(settings, name):
                yield Finding("FAIL", f"The entry is switched off. {remedy}")
            if (switch := client.waits_with) and not entry.get(switch):
                late = f"{client.title} may ask the model before it has the tools"
                yield Finding("note", f'Unless "{switch}" is true in the entry, {late}.')
            launch = _launch_of(entry, client)
            if obstacle := macos_obstacle(client, launch):
                yield Finding("FAIL", obstacle)
            path = os.environ.get("PATH", "") if client.has_the_shells_path else DESKTOP_PATH
            yield from check_launch(launch, timeout, path=path, mend=mend)


def _mistyped_in(entry: dict[str, Any]) -> Iterator[Finding]:
    for key, value in entry.items():
        if key in _NUMBERS and type(value) not in (int, float):
            yield Finding("FAIL", f'Write "{key}" as a number, without quotes.')
        elif key in _SWITCHES and not isinstance(value, bool):
            yield Finding("FAIL", f'Write "{key}" as true or false, without quotes.')


def _how_to_switch_on(settings: Settings, name: str) -> str | None:
    entry, lists = settings.servers[name], settings.content.get("mcp")
    if entry.get("disabled") is True:
        return 'Remove "disabled" from it.'
    if entry.get("enabled") is False:
        return 'Remove "enabled" from it.'
    if isinstance(lists, dict):  # Gemini CLI's
        allowed, excluded = lists.get("allowed"), lists.get("excluded")
        if isinstance(excluded, list) and name in excluded:
            return f'Remove {name} from "excluded" under "mcp".'
        if isinstance(allowed, list) and allowed and name not in allowed:
            return f'Add {name} to "allowed" under "mcp".'
    return None


def _fault_in(entry: Any) -> str | None:
    if not isinstance(entry, dict) or not isinstance(entry.get("command"), str) or not entry["command"]:
        return 'The entry has no "command".'
    arguments, env = entry.get("args", []), entry.get("env", {})
    if not isinstance(arguments, list) or not all(isinstance(each, str) for each in arguments):
        return '"args" must be a list of strings.'
    if not isinstance(env, dict) or not all(isinstance(each, str) for each in env.values()):
        return '"env" must be an object of strings.'
    return None


def _launch_of(entry: dict[str, Any], client: ChatClient) -> Launch:
    known = os.environ | {"userHome": str(Path.home()), "workspaceFolder": str(Path.cwd())}

    def filled(text: str) -> str:
        if client.variables is None:
            return text
        return client.variables.sub(lambda found: known.get(found["name"], found["default"] or ""), text)

    env = {name: filled(value) for name, value in entry.get("env", {}).items()}
    return Launch(filled(entry["command"]), tuple(map(filled, entry.get("args", []))), env)


def check_launch(
    launch: Launch, timeout: float, *, path: str = DESKTOP_PATH, mend: str = "Install Rulekeeper again."
) -> Iterator[Finding]:
    launch = replace(launch, env={"PATH": path} | launch.env)
    if fault := _why_not_runnable(launch):
        yield Finding("FAIL", f"{fault} {mend}")
        return
    # The SDK logs a traceback for what is reported here in a sentence.
    logging.getLogger("mcp").setLevel(logging.CRITICAL)
    logging.getLogger("client").setLevel(logging.CRITICAL)
    with tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace") as log:
        try:
            with connect(launch, log=log, timeout=timeout) as server:
                yield from _check_server(server, launch)
        except FileNotFoundError:
            yield Finding("FAIL", f"The Python that {launch.command} was installed with is gone. {mend}")
        except (OSError, ValueError) as error:
            yield Finding("FAIL", f"{launch.command} cannot be started: {error}. {mend}")
        except MCPError as error:
            log.seek(0)
            said = "".join(log.readlines()[-LOG_LINES:]).strip()
            what = {
                types.REQUEST_TIMEOUT: f"gave no answer within {timeout:g} seconds",
                types.CONNECTION_CLOSED: "stopped before it answered",
            }.get(error.code, f"answered with an error ({error.message})")
            yield Finding("FAIL", f"The server {what}." + (f" It said:\n{said}" if said else ""))


def _why_not_runnable(launch: Launch) -> str | None:
    command = launch.command
    has_folder = Path(command).name != command
    if has_folder and not Path(command).is_absolute():
        return f"{command} is not an absolute path, and clients start in a folder of their own choosing."
    if shutil.which(command, path=launch.env["PATH"]):
        return None
    if has_folder and os.path.lexists(command):
        return f"{command} is not a program that you may run."
    if " " in command and shutil.which(command.split()[0]):
        return f'"command" must be the program alone, with the rest of {command!r} in "args".'
    if not has_folder and shutil.which(command):
        return f"Your shell finds {command}, but the client does not have your shell's PATH."
    return f"There is no program {command}."


def _check_server(server: Connection, launch: Launch) -> Iterator[Finding]:
    identity = server.client.server_info
    if identity is None or identity.name != ENTRY_NAME:
        yield Finding("FAIL", f"{launch.command} starts an MCP server that is not Rulekeeper.")
        return
    yield Finding("ok", f"{launch.command} starts and offers {len(server.tools())} tools.")
    if identity.version != __version__:
        yield Finding("note", f"That is version {identity.version}, and this command is {__version__}.")
    if server.noise:
        yield Finding("FAIL", "Something prints to the server's stdout, which must carry MCP alone.")
    try:
        campaigns = server.call("open_campaign", {}).data.get("campaigns", [])
    except Refused as refusal:
        yield Finding("FAIL", f"The saves cannot be opened: {refusal}")
        return
    yield Finding("ok", f"The saves open. Campaigns: {len(campaigns)}.")
    try:
        server.call(
            "look_up", {"query": "rescue dice"} | {"campaign": campaigns[0]["name"] if campaigns else ""}
        )
    except Refused as refusal:
        yield Finding("FAIL", f"The rules cannot be read: {refusal}")
    else:
        yield Finding("ok", "The rules load.")

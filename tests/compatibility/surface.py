"""What callers can rely on, as flat tables. A list in them is a set, to which a release may add."""

import asyncio
import inspect
import json
import re
import sys
from pathlib import Path

import click
from mcp import Client, StdioServerParameters

import mcp_server.dice
import mcp_server.kit
import mcp_server.referee
from mcp_server.cli import main

PACKAGE = Path(mcp_server.__file__).parent


def _fields(schema, path, definitions, found):
    """By path, the types and enum members of a JSON schema, and whether each field is required."""
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]]
    row = found.setdefault(path, {})
    for key in ("type", "enum"):
        if key in schema:
            row.setdefault(key, []).extend(schema[key] if isinstance(schema[key], list) else [schema[key]])
    for each in schema.get("anyOf", ()):
        _fields(each, path, definitions, found)
    for name, each in schema.get("properties", {}).items():
        _fields(each, f"{path}.{name}", definitions, found)
        found[f"{path}.{name}"]["required"] = name in schema.get("required", ())
    for key, step in (("items", "[]"), ("additionalProperties", ".*")):
        if isinstance(schema.get(key), dict):
            _fields(schema[key], path + step, definitions, found)
    return found


async def _served():
    command = StdioServerParameters(
        command=sys.executable, args=["-m", "mcp_server", "--database", ":memory:"]
    )
    async with Client(command) as client:
        tools, prompts = (await client.list_tools()).tools, (await client.list_prompts()).prompts
        templates = (await client.list_resource_templates()).resource_templates
    listed = {}
    for tool in tools:
        _fields(tool.input_schema, tool.name, {}, listed)
    prompted = {prompt.name: {} for prompt in prompts} | {
        f"{prompt.name}.{each.name}": {"required": bool(each.required)}
        for prompt in prompts
        for each in prompt.arguments or ()
    }
    resources = {each.uri_template: {"name": each.name, "type": each.mime_type} for each in templates}
    return {"tools": listed, "prompts": prompted, "resources": resources}


def _results():
    schema = json.loads((PACKAGE.parent / "schemas" / "result.json").read_text(encoding="utf-8"))
    fields = _fields(schema, "result", schema["$defs"], {})
    return {path: {k: v for k, v in row.items() if k != "required"} for path, row in fields.items()}


def _commands(command, path):
    found = {path: {}}
    positions = [each for each in command.params if isinstance(each, click.Argument)]
    for each in command.params:
        row = {"required": each.required, "choices": list(getattr(each.type, "choices", ()))}
        if each in positions:
            found[f"{path} <{positions.index(each) + 1}>"] = row
            continue
        row |= {"is_flag": each.is_flag, "variables": [each.envvar] if each.envvar else []}
        found |= {f"{path} {flag}": row for flag in (*each.opts, *each.secondary_opts)}
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            found |= _commands(command.get_command(context, name), f"{path} {name}")
    return found


def _variables():
    sources = "".join(path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.py"))
    return {name: {} for name in sorted(re.findall(r'"(RULEKEEPER_[A-Z_]+)"', sources))}


def _parameters(function, path):
    found = {}
    for at, each in enumerate(inspect.signature(function).parameters.values()):
        variadic = each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
        row = {"required": each.default is each.empty and not variadic}
        found[f"{path}({each.name})"] = row | ({} if each.kind is each.KEYWORD_ONLY else {"position": at})
    return found


def _library():
    found = {}
    for module in (mcp_server.referee, mcp_server.dice):
        for name in module.__all__:
            value, path = getattr(module, name), f"{module.__name__}.{name}"
            found[path] = {}
            if callable(value) and not (inspect.isclass(value) and issubclass(value, Exception)):
                found |= _parameters(value, path)
            ours = [c for c in getattr(value, "__mro__", ()) if c.__module__.startswith("mcp_server")]
            for member in sorted({key for c in ours for key in vars(c) if not key.startswith("_")}):
                found[f"{path}.{member}"] = {}
                if inspect.isroutine(method := getattr(value, member, None)) and callable(method):
                    found |= _parameters(method, f"{path}.{member}")
    return found


def present():
    return asyncio.run(_served()) | {
        "results": _results(),
        "commands": _commands(main, "rulekeeper"),
        "variables": _variables(),
        "library": _library(),
        "kit": {name: {} for name in mcp_server.kit.__all__},
    }

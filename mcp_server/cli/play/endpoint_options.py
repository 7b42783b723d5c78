"""The options that say which model is asked, and how."""

import json
from collections.abc import Callable, Sequence

import click

from mcp_server.cli.play.endpoint import APIS, Endpoint, locate
from mcp_server.cli.play.key import Key
from mcp_server.cli.setup import F
from mcp_server.parsing import load_json
from mcp_server.words import Fields

OUR_FIELDS = ("model", "messages", "input", "tools", "stream")


def endpoint_options(command: F) -> F:
    options = [
        click.option(
            "--endpoint",
            metavar="URL",
            required=True,
            envvar="RULEKEEPER_ENDPOINT",
            help="The API's base URL.",
        ),
        click.option(
            "--model", required=True, envvar="RULEKEEPER_MODEL", help="A model that can call tools."
        ),
        click.option(
            "--api",
            type=click.Choice(list(APIS), case_sensitive=False),
            help="Default: responses if the URL ends in that, else chat.",
        ),
        click.option(
            "--extra",
            metavar="NAME=VALUE",
            multiple=True,
            callback=lambda _context, _option, written: _extra_fields(written),
            help="A further field of each request, such as temperature=0.7, or a JSON object of several.",
        ),
        click.option(
            "--timeout",
            type=click.FloatRange(0, 3600, min_open=True),
            metavar="SECONDS",
            default=180,
            help="How long to wait for each reply.",
        ),
        click.option(
            "--retries", type=click.IntRange(0, 20), default=3, help="After a timeout, a 429 or a 5xx."
        ),
    ]
    for option in reversed(options):
        command = option(command)
    return command


def endpoint_from(options: Fields, key: Key, tell: Callable[[str], None]) -> Endpoint:
    try:
        url, api = locate(options["endpoint"], options["api"])
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="--endpoint") from error
    patience = {name: options[name] for name in ("timeout", "retries")}
    return Endpoint(url, api, options["model"], key, extra=options["extra"], tell=tell, **patience)


def _extra_fields(written: Sequence[str]) -> Fields:
    fields: Fields = {}
    for each in map(str.strip, written):
        name, equals, value = (part.strip() for part in each.partition("="))
        if each.startswith("{"):
            fields |= _json(each)
        elif equals and value and all(part.isidentifier() for part in name.split(".")):
            _put(fields, name.split("."), _value(value))
        else:
            raise click.BadParameter("write NAME=VALUE, such as reasoning_effort=low, or a JSON object.")
    if taken := [name for name in OUR_FIELDS if name in fields]:
        raise click.BadParameter(f"leave out {', '.join(taken)}, which Rulekeeper fills in.")
    try:
        json.dumps(fields, allow_nan=False)
    except ValueError as error:
        raise click.BadParameter("give a finite number.") from error
    return fields


def _json(text: str) -> Fields:
    try:
        value: Fields = load_json(text)
    except ValueError as error:
        raise click.BadParameter(f"this is no JSON ({error}). NAME=VALUE needs no quotes.") from error
    return value


def _value(text: str) -> object:
    if text[0] in "[{":
        return _json(text)
    try:
        return load_json(text.lower() if text in ("True", "False") else text)
    except ValueError:
        return text


def _put(fields: Fields, path: Sequence[str], value: object) -> None:
    for name in path[:-1]:
        if not isinstance(fields.get(name), dict):
            fields[name] = {}
        fields = fields[name]
    fields[path[-1]] = value

"""What `benchmarks.fuzz` feeds: each parser with good samples, and the errors by which it may refuse."""

import io
import json
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import click

from mcp_server.archive.archive_file import read_archive
from mcp_server.archive.json_lines import ARCHIVE, TRANSCRIPT, BadFile, format_of
from mcp_server.archive.logged_game import read_message_log
from mcp_server.archive.transcript import read_transcript
from mcp_server.cli.clients import jsonc
from mcp_server.cli.clients.known import CLIENTS
from mcp_server.cli.clients.settings import ENTRY_NAME, Settings
from mcp_server.cli.clients.syntax import Json
from mcp_server.dice import NotationError, parse
from mcp_server.referee import Referee, Refusal, open_store

ROOT = Path(__file__).parents[1]


@dataclass(frozen=True)
class Target:
    read: Callable[[str], object]
    errors: tuple[type[Exception], ...]
    samples: Sequence[str]


def _text(path: str, lines: int | None = None) -> str:
    return "\n".join((ROOT / path).read_text(encoding="utf-8").split("\n")[:lines])


def dice() -> Target:
    samples = [
        "2d6+1",
        "b[2W12]+1 Schaden, 2 piercing",
        "4d6kh3 - (1d4*2)",
        "/roll d%",
        "w[2d8] (close)",
        "d66",
    ]
    return Target(parse, (NotationError,), samples)


def packs() -> Target:
    def read(text: str) -> None:
        with open_store(":memory:") as store:
            Referee(store).call("open_campaign", {"campaign": "main", "content": text})

    numbers = "[dungeon_world.numbers]\nnpc_hp = 7\n"
    move = '[dungeon_world.moves.zap]\nname = ["Zap"]\nroll = "dex"\nhit = "Fine."\nmiss = { deal = "1d6" }\n'
    files = map(_text, ("examples/content/lamplighter.toml", "tests/fixtures/recorded-1.0/pack.toml"))
    return Target(read, (Refusal,), [numbers, move, f"Here it is:\n```toml\n{move}```\n", *files])


def logs() -> Target:
    def read(text: str) -> None:
        kind, lines = format_of(io.StringIO(text))
        if kind == ARCHIVE:
            list(read_archive(lines)[1])
        elif kind == TRANSCRIPT:
            list(read_transcript(lines)[1])
        else:
            read_message_log(lines)

    arguments, result = (
        {"dice": "2d6", "chapter": "seal"},
        {"campaign": "a", "entry": 2, "revealed_seed": "s"},
    )
    function = {"name": "rulekeeper__roll_dice", "arguments": json.dumps(arguments)}
    conversations = [
        [
            {"role": "assistant", "tool_calls": [{"id": "1", "function": function}]},
            {"role": "tool", "tool_call_id": "1", "content": json.dumps({"structuredContent": result})},
        ],
        [
            {"content": [{"type": "tool_use", "id": "1", "name": "open_campaign", "input": {"seed": "s"}}]},
            {"content": [{"type": "tool_result", "tool_use_id": "1", "content": [{"text": "[a, entry 1]"}]}]},
        ],
        [{"type": "mcp_call", "server_label": "rulekeeper", **function, "output": "[a, entry 2]"}],
    ]
    files = ("examples/transcripts/two-chapters.jsonl", "tests/fixtures/release-1.0/archive.jsonl")
    samples = [json.dumps({"messages": messages}) for messages in conversations]
    return Target(read, (BadFile,), [*samples, *(_text(path, 4) for path in files)])


def settings() -> Target:
    folder = tempfile.TemporaryDirectory()
    client = next(client for client in CLIENTS if isinstance(client.syntax, Json) and client.syntax.comments)

    def read(text: str) -> None:
        path = Path(folder.name, "settings.json")
        path.write_bytes(text.encode(errors="surrogatepass"))
        written = Settings.read(client, path).with_entry({"command": "x"})
        assert jsonc.loads(written)[client.section][ENTRY_NAME] == {"command": "x"}

    servers = {client.section: {"other": {"command": "a", "args": ["//b", 1]}, ENTRY_NAME: {"env": {}}}}
    commented = (
        f'// mine\r\n{{\r\n\t"size": 12, /* big */\r\n\t"{client.section}": {{"a": [true,],}},\r\n}}\r\n'
    )
    return Target(read, (click.ClickException,), ["{}", json.dumps(servers, indent=2), commented])


def stat_blocks() -> Target:
    from mcp_server.rules.common.pasted.block_kinds import rules_of_block
    from mcp_server.rules.d20.stat_blocks.figures import read_block
    from mcp_server.rules.dungeon_world.monsters import read_pasted
    from tests.d20.test_stat_blocks import LAYOUTS as D20
    from tests.dungeon_world.monsters.test_homebrew import ACTORS, HOMEBREW
    from tests.dungeon_world.monsters.test_stat_block import LAYOUTS

    def read(text: str) -> object:
        return (read_block if rules_of_block(text) == "d20" else read_pasted)(text)

    return Target(read, (Refusal,), [*LAYOUTS.values(), *D20.values(), *ACTORS * 3, *dict(HOMEBREW)])


TARGETS: dict[str, Callable[[], Target]] = {
    "dice": dice,
    "stat_blocks": stat_blocks,
    "packs": packs,
    "logs": logs,
    "settings": settings,
}

"""From a module's files to the packs that `open_campaign` takes."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import tomlkit

from mcp_server.kernel.forgiving import LONGEST_TEXT
from mcp_server.kit import Fields, Message, msg, public
from mcp_server.rules.pbta.format import MOST_MOVES, MOST_PLAYBOOKS
from mcp_server.rules.pbta.foundry.config import basic_move_types, game_of, stats_of
from mcp_server.rules.pbta.foundry.fitting import too_many
from mcp_server.rules.pbta.foundry.items import Items
from mcp_server.rules.pbta.foundry.prose import name_in
from mcp_server.rules.pbta.foundry.report import Report
from mcp_server.rules.pbta.foundry.sources import Sources

# Less a blank line after each entry, and the pack's name.
_ROOM = LONGEST_TEXT - 5000


@dataclass(frozen=True)
class Conversion:
    packs: list[str]
    summary: Message


def convert(sources: Sources, report: Report) -> Conversion:
    """The config is a pack of its own, so moves may name other stats."""
    config = _only_config(sources.configs, report)
    game = game_of(config, report) if config else {}
    items = Items(sources.documents, game, basic_move_types(config), report)
    if len(items.moves) > MOST_MOVES or len(items.playbooks) > MOST_PLAYBOOKS:
        raise too_many()
    if game and (title := name_in(sources.manifest.get("title"))):
        game["name"] = title
    module = name_in(sources.manifest.get("id") or sources.manifest.get("name"))
    portions = _portions({"moves": items.moves, "playbooks": items.playbooks})
    named = [each | {"pack": f"{module} {n}"} if module else each for n, each in enumerate(portions, 1)]
    sections = [game, *named] if game else named
    summary = msg(
        "foundry-read",
        stats=public(len(game.get("stats", ()))),
        tracks=public(len(game.get("tracks", ()))),
        conditions=public(len(game.get("conditions", ()))),
        moves=public(len(items.moves)),
        rolled=public(sum("roll" in move for move in items.moves.values())),
        playbooks=public(len(items.playbooks)),
    )
    return Conversion([_written(section) for section in sections], summary)


def _only_config(configs: Mapping[str, Fields], report: Report) -> Fields:
    """Several with the same stats are variants of one game, and the plainest path is taken."""
    if len({tuple(stats_of(config)) for config in configs.values()}) > 1:
        report.add(msg("foundry-several-games-phrase"), *configs)
        return {}
    first, *others = sorted(configs, key=len) or [""]
    report.add(msg("foundry-other-configs-phrase"), *others)
    return configs.get(first, {})


def _portions(shelves: Mapping[str, Fields]) -> Iterator[Fields]:
    """As many entries at a time as one call takes."""
    portion: Fields = {}
    length = 0
    for kind, entries in shelves.items():
        for key, entry in entries.items():
            more = len(_written({kind: {key: entry}}))
            if portion and length + more > _ROOM:
                yield portion
                portion, length = {}, 0
            portion.setdefault(kind, {})[key] = entry
            length += more
    if portion:
        yield portion


def _written(section: Fields) -> str:
    return tomlkit.dumps({"pbta": section})

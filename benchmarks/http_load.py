"""One HTTP server: the CPU of a call beside an empty server's, and its latency with many tables at once.

Run: python -m benchmarks.http_load [--database URL] [--tables 100] [--seconds 20] [--pause 0 1]
"""

import argparse
import itertools
import math
import random
import time
import uuid
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import Any, NamedTuple

from benchmarks.hosts import HttpClient, HttpServer, cpu_seconds, empty_http_server, location_or_folder
from mcp_server.referee import Referee, Seat, open_store
from mcp_server.referee.seats import issue_token

CAST = [
    {"name": "Ada", "kind": "pc", "hp": 5000, "max_hp": 10_000},
    {"name": "Ogre", "kind": "npc", "hp": 10_000, "damage": "1d4"},
]
# Four calls that roll and write, to one that reads.
TURN: Sequence[tuple[str, dict[str, Any]]] = (
    ("roll_dice", {"actor": "Ada", "dice": "2d6+1"}),
    ("apply_damage", {"target": "Ogre", "amount": "1d4"}),
    ("apply_damage", {"target": "Ada", "source": "Ogre"}),
    ("apply_damage", {"target": "Ada", "amount": "1d4", "heal": True}),
    ("get_state", {}),
)


class Figures(NamedTuple):
    calls: int
    per_second: float
    median_ms: float
    p99_ms: float


def _open_tables(location: str, tables: int) -> list[str]:
    with open_store(location) as store:
        seats = [Seat(f"load {uuid.uuid4().hex[:12]}", "gm") for _ in range(tables)]
        for seat in seats:
            Referee(store).call("add_characters", {"characters": CAST}, seat=seat)
        return [issue_token(store, seat)[1] for seat in seats]


def _play(url: str, token: str, until: float, pause: float) -> list[float]:
    chance, times = random.Random(token), []
    with closing(HttpClient(url, token)) as client:
        seen: dict[str, int] = {}
        for tool, arguments in itertools.cycle(TURN):
            time.sleep(max(0, min(chance.uniform(0, 2 * pause), until - time.perf_counter())))
            if (began := time.perf_counter()) >= until:
                break
            seen = {"seen": client.call(tool, arguments | seen if arguments else {})["entry"]}
            times.append(time.perf_counter() - began)
    return times


def _measure(url: str, tokens: Sequence[str], seconds: float, pause: float) -> Figures:
    began = time.perf_counter()
    with ThreadPoolExecutor(len(tokens)) as pool:
        played = pool.map(lambda token: _play(url, token, began + seconds, pause), tokens)
        times = sorted(itertools.chain.from_iterable(played))
    median, p99 = (1000 * times[math.ceil(share * len(times)) - 1] for share in (0.5, 0.99))
    return Figures(len(times), len(times) / (time.perf_counter() - began), median, p99)


def run(location: str, tables: int, seconds: float, pauses: Sequence[float]) -> list[Figures]:
    tokens = _open_tables(location, tables)
    with HttpServer(location, "--rate", "1000000") as server:
        with closing(HttpClient(server.url, tokens[0])) as client:
            for call in TURN:
                client.call(*call)
        return [_measure(server.url, tokens, seconds, pause) for pause in pauses]


def cpu_per_call(location: str, calls: int, *, is_modern: bool) -> tuple[float, float]:
    """Milliseconds in the server's process and in the empty one's, which take turns."""
    [token] = _open_tables(location, 1)
    with HttpServer(location, "--rate", "1000000") as server, empty_http_server() as (empty, empty_url):
        ours, theirs = (HttpClient(url, token, is_modern=is_modern) for url in (server.url, empty_url))
        seen: dict[str, int] = {}
        for count in (50, calls):  # The first round only warms them.
            began = [cpu_seconds(each) for each in (server.process, empty)]
            for tool, arguments in itertools.islice(itertools.cycle(TURN), count):
                seen = {"seen": ours.call(tool, arguments | seen if arguments else {})["entry"]}
                theirs.post("nothing", {})
        spent = [cpu_seconds(each) - then for each, then in zip((server.process, empty), began, strict=True)]
    return 1000 * spent[0] / calls, 1000 * spent[1] / calls


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=100)
    parser.add_argument("--calls", type=int, default=2000, help="for the CPU, which needs Linux")
    parser.add_argument("--seconds", type=float, default=20)
    parser.add_argument(
        "--pause", type=float, nargs="*", default=[0, 1], help="mean seconds between a table's calls"
    )
    parser.add_argument("--database", help="a PostgreSQL URL; default: SQLite in a temporary folder")
    given = parser.parse_args()
    with location_or_folder(given.database) as location:
        for client, is_modern in (("2025, with a card", False), ("2026, without", True)):
            ours, empty = cpu_per_call(location, given.calls, is_modern=is_modern)
            print(f"CPU of a call of {client}: {ours:.2f} ms, {ours / empty:.2f} times {empty:.2f} ms")
        measured = run(location, given.tables, given.seconds, given.pause)
    for pause, figures in zip(given.pause, measured, strict=True):
        print(
            f"{given.tables} tables, pause {pause:g} s: {figures.calls:,} calls, "
            f"{figures.per_second:.0f} a second, "
            f"median {figures.median_ms:.1f} ms, p99 {figures.p99_ms:.1f} ms"
        )


if __name__ == "__main__":
    main()

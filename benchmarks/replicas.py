"""Two HTTP replicas on one store, many players, and one replica killed a third of the way through.

Run: python -m benchmarks.replicas --database URL [--clients 50] [--calls 60]
"""

import argparse
import itertools
import random
import uuid
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import Any

from benchmarks.hosts import (
    Gone,
    HttpClient,
    HttpServer,
    location_or_folder,
    print_counts,
    require,
    unbroken_records,
)
from mcp_server.referee import Referee, Seat, open_store
from mcp_server.referee.seats import issue_token
from mcp_server.store import Store

PLAYERS_AT_A_TABLE = 10
SENT_TO_BOTH = 0.1

Answers = dict[str, dict[str, Any]]


def _seat_players(store: Store, owner: str, clients: int) -> list[str]:
    referee, tokens = Referee(store), []
    for client in range(clients):
        table, place = divmod(client, PLAYERS_AT_A_TABLE)
        gm, campaign = Seat(owner, "gm"), f"table {table}"
        referee.call("open_campaign", {"campaign": campaign}, seat=gm)
        sheet = {"name": f"Player {client}", "kind": "pc", "hp": 10}
        referee.call("add_characters", {"campaign": campaign, "characters": [sheet]}, seat=gm)
        tokens.append(issue_token(store, Seat(owner, "player", campaign, frozenset({f"c{place + 1}"})))[1])
    return tokens


def _play(
    client: int, token: str, urls: Sequence[str], calls: int, answered: Callable[[], None]
) -> tuple[Answers, Counter[str]]:
    chance, seen = random.Random(client), 1
    answers: Answers = {}
    counts: Counter[str] = Counter()
    with (
        closing(HttpClient(urls[0], token)) as doomed,
        closing(HttpClient(urls[1], token)) as survivor,
        ThreadPoolExecutor(1) as twin,
    ):
        alive = [doomed, survivor]
        for number in range(calls):
            call = ("roll_dice", {"dice": "3d20", "seen": seen, "reason": f"{client}/{number}"})
            both = doomed in alive and chance.random() < SENT_TO_BOTH
            copy = twin.submit(survivor.call, *call) if both else None
            replica, got = doomed if both else chance.choice(alive), []
            try:
                got.append(replica.call(*call))
            except Gone:
                require(replica is doomed, "the replica that was not killed answers")
                alive, counts["retried on the survivor"] = [survivor], 1
            got += [copy.result()] if copy else []
            got = got or [survivor.call(*call)]
            require(len({str((each["entry"], each["rolls"])) for each in got}) == 1, "both replicas agree")
            counts["sent to both at once"] += both
            counts["answered as a repeat"] += sum(each.get("repeat", 0) for each in got)
            answers[call[1]["reason"]], seen = got[0], got[0]["entry"]
            answered()
    return answers, counts


def _check(store: Store, owner: str, answers: Answers) -> None:
    stored = []
    for campaign in store.names(owner):
        rolled: Counter[str] = Counter()
        for number, record in unbroken_records(store, owner, campaign).items():
            if record.tool != "roll_dice":
                continue
            stored.append(record.arguments["reason"])
            answer, (throw,) = answers[stored[-1]], record.dice
            require(
                (answer["entry"], answer["rolls"][0]["faces"]) == (number, throw.faces), "answers are kept"
            )
            require(throw.count == rolled[throw.actor_id], "no die is skipped or used twice")
            rolled[throw.actor_id] += 1
    require(sorted(stored) == sorted(answers), "each action is stored exactly once")


def run(location: str, clients: int, calls: int) -> Counter[str]:
    owner, progress = f"replicas {uuid.uuid4().hex[:8]}", itertools.count(1)
    with open_store(location) as store:
        tokens = _seat_players(store, owner, clients)
        with (
            HttpServer(location) as doomed,
            HttpServer(location) as survivor,
            ThreadPoolExecutor(clients) as pool,
        ):

            def answered() -> None:
                if next(progress) == clients * calls // 3:
                    doomed.process.kill()

            urls = [doomed.url, survivor.url]
            played = list(pool.map(lambda n: _play(n, tokens[n], urls, calls, answered), range(clients)))
        answers = {key: answer for own, _ in played for key, answer in own.items()}
        _check(store, owner, answers)
    return sum((counts for _, counts in played), Counter(actions=len(answers)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clients", type=int, default=50)
    parser.add_argument("--calls", type=int, default=60, help="of each client")
    parser.add_argument("--database", help="a PostgreSQL URL; default: SQLite in a temporary folder")
    given = parser.parse_args()
    with location_or_folder(given.database) as location:
        counts = run(location, given.clients, given.calls)
    print_counts(counts)
    print("Every chain is unbroken, and every action is stored exactly once.")


if __name__ == "__main__":
    main()

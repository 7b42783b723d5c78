"""Kill the stdio server at random moments, and hold the save against the same game played without a kill.

Run: python -m benchmarks.durability [--kills 10000] [--database URL]
"""

import argparse
import random
import threading
import uuid
from collections import Counter
from contextlib import suppress
from typing import Any

from benchmarks.forked_server import ForkedServer, call_number
from benchmarks.hosts import Gone, StdioServer, location_or_folder, print_counts, require, unbroken_records
from mcp_server.referee import LOCAL_GM, Referee, open_store
from mcp_server.referee.structured import worded
from mcp_server.words import Reader

LONGEST_LIFE = 0.01  # Seconds of play before the kill: a few calls.


class Trial:
    def __init__(self, location: str) -> None:
        self.location = location
        self.campaign = f"durability {uuid.uuid4().hex[:8]}"
        self.counts: Counter[str] = Counter()
        self.answers: list[dict[str, Any]] = []
        self.unanswered = False
        self._calm = Referee(open_store(":memory:"))
        self._expected: list[tuple[dict[str, Any], Any]] = []

    def expected(self, number: int) -> tuple[dict[str, Any], Any]:
        """The result of this call in a game without kills, and the sheets after it."""
        while len(self._expected) < number:
            result = self._calm.call(*call_number(self.campaign, len(self._expected) + 1)).data
            sheets = self._calm.call("get_state", {"name": "party"}).data if self._expected else None
            self._expected.append((result, sheets))
        return self._expected[number - 1]

    def check_what_survived(self, server: StdioServer) -> None:
        answered = len(self.answers)
        sheets = server.call("get_state", {"campaign": self.campaign, "name": "party"})
        require(sheets["entry"] >= answered, f"all {answered} answered calls are kept")
        require(sheets["entry"] <= answered + self.unanswered, "nothing is stored that was not called")
        require(sheets == self.expected(sheets["entry"])[1], "each call is applied whole or not at all")
        if self.unanswered:
            self.counts["stored, unanswered" if sheets["entry"] > answered else "not stored, unanswered"] += 1

    def play_one(self, server: StdioServer) -> None:
        """After a kill this is the retry of the call that got no answer."""
        self.unanswered = True
        self.answers.append(server.call(*call_number(self.campaign, len(self.answers) + 1)))
        self.unanswered = False

    def check_journal(self) -> None:
        with open_store(self.location) as store:
            records = unbroken_records(store, LOCAL_GM.owner, self.campaign)
        require(len(records) == len(self.answers), "there is one entry for each call")
        for number, answer in enumerate(self.answers, 1):
            calm = self.expected(number)[0]
            stored = worded(records[number], Reader.narrator()).result
            for key in ("rolls", "changes"):
                same = answer.get(key) == calm.get(key) == stored.get(key)
                require(same and answer["entry"] == number, f"call {number} has the {key} of the calm game")


def run(location: str, kills: int, seed: int = 0) -> Counter[str]:
    trial, chance = Trial(location), random.Random(seed)
    for life in range(kills + 1):
        with ForkedServer(location) as server:
            server.greet()
            if life:
                trial.check_what_survived(server)
            else:
                trial.play_one(server)
            trial.play_one(server)
            if life == kills:
                break
            killer = threading.Timer(chance.uniform(0, LONGEST_LIFE), server.kill)
            killer.start()
            with suppress(Gone):
                while True:
                    trial.play_one(server)
            killer.join()
            trial.counts["kills"] += 1
    trial.check_journal()
    return trial.counts + Counter({"answered calls": len(trial.answers)})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0, help="for the moments of the kills")
    parser.add_argument("--database", help="a PostgreSQL URL; default: SQLite in a temporary folder")
    given = parser.parse_args()
    with location_or_folder(given.database) as location:
        counts = run(location, given.kills, given.seed)
    print_counts(counts)
    print("No answered call was lost, none was half applied or applied twice, and the chain is unbroken.")


if __name__ == "__main__":
    main()

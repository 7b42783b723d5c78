"""A short campaign of two chapters, the command line to handle it with, and a forger's tools."""

import json
import sqlite3
from contextlib import closing

from click.testing import CliRunner

from mcp_server.cli import main
from mcp_server.referee import Referee
from mcp_server.store import GENESIS, chain_hash

FIRST_SEED, SECOND_SEED = "a1" * 32, "b2" * 32
SECRET = "The ogre is the lost king"
ADA = {"name": "Ada", "kind": "pc", "hp": 40, "armor": 0}
OGRE = {"name": "Ogre", "kind": "npc", "hp": 977, "armor": 0}

# Entry 1 opens the campaign.
CALLS = {
    2: ("add_characters", {"characters": [ADA, OGRE]}),
    3: ("note", {"text": SECRET, "about": "Ogre", "secret": True}),
    4: ("roll_dice", {"dice": "3d20", "actor": "Ada", "reason": "omens"}),
    5: ("apply_damage", {"target": "Ogre", "amount": "2d6", "reason": "rockfall", "seen": 3}),
    6: ("undo", {"reason": "it stood elsewhere"}),
    7: ("apply_damage", {"target": "Ada", "amount": "2d6"}),
    8: ("update_character", {"name": "Ada", "set": [{"field": "xp", "value": "5"}], "reason": "a gift"}),
    9: ("roll_dice", {"dice": "3d20", "actor": "Ada"}),
    10: ("open_campaign", {"chapter": "seal"}),
    11: ("apply_damage", {"target": "Ogre", "amount": "150", "ruling": "the tower falls", "seen": 10}),
    12: ("roll_dice", {"dice": "3d20", "actor": "Ada"}),
}
SEAL, LAST = 10, 12


def play_saga(referee, name="saga"):
    referee.new_seed = iter([FIRST_SEED, SECOND_SEED]).__next__
    referee.call("open_campaign", {"campaign": name})
    for tool, arguments in CALLS.values():
        referee.call(tool, {"campaign": name} | arguments)
    referee.new_seed = Referee(referee.store).new_seed


class Shell:
    def __init__(self, store, folder):
        self.store, self.folder, self.referee = store, folder, Referee(store)

    def run(self, *words, code=0, typed=None):
        """All that the command printed."""
        self.last = CliRunner().invoke(main, list(map(str, words)), input=typed, catch_exceptions=False)
        assert code in (None, self.last.exit_code), self.last.output
        return self.last.output

    def call(self, tool, /, **arguments):
        return self.referee.call(tool, arguments).data

    def export(self, *words):
        self.run("export", *words)
        return [json.loads(line) for line in self.last.stdout.split("\n") if line]

    def save(self, lines, name="file.jsonl"):
        path = self.folder / name
        path.write_text("".join(json.dumps(line) + "\n" for line in lines), encoding="utf-8")
        return path

    def findings(self, *words, code=0):
        self.run("verify", "--json", *words, code=code)
        return json.loads(self.last.stdout)

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.store.place)) as database, database:
            assert database.execute(statement, values).rowcount


def statuses(findings):
    return tuple(findings[check]["status"] for check in ("chain", "dice", "rules"))


def edit_body(line, change):
    body = json.loads(line["body"])
    change(body)
    line["body"] = json.dumps(body)


def rechained(lines):
    """An archive renumbered and hashed anew, as a forger would."""
    previous = GENESIS
    for number, line in enumerate(lines[1:], 1):
        previous = chain_hash(previous, number, line["body"], line.get("changes", {}))
        line |= {"entry": number, "hash": previous}
    lines[0] |= {"entries": len(lines) - 1, "hash": previous}
    return lines

"""A game that is watched from every kind of seat."""

import json
from pathlib import Path

import jsonschema

from mcp_server.referee import LOCAL_GM, Referee, Refusal, Seat, open_store, view_entry
from mcp_server.tools import resources
from mcp_server.web.table.snapshot import snapshot

ADA, BO = (Seat("local", "player", "game", {key}) for key in ("c1", "c2"))
SPECTATOR = Seat("local", "spectator", "game")
RESULTS = jsonschema.Draft202012Validator(
    json.loads((Path(__file__).parents[2] / "schemas" / "result.json").read_text(encoding="utf-8"))
)
SEARCHES = ["Ogre", "hp", "517", "733", "ring", "crown", "attack", *map(str, range(1, 30))]


class Watched:
    """A game that keeps all that each seat is ever told."""

    def __init__(self, *characters, language="en", table_dice="off", rules=(), **more):
        self.referee = Referee(open_store(":memory:"))
        self.told = {seat: [] for seat in (LOCAL_GM, ADA, BO, SPECTATOR)}
        settings = {"language": language, "options": {"table_dice": table_dice}, "rules": list(rules)}
        self.referee.call("open_campaign", {"campaign": "game", "seed": "watched", **settings, **more})
        self.do(LOCAL_GM, "add_characters", characters=list(characters))

    def attempt(self, seat, tool, arguments):
        try:
            response = self.referee.call(tool, arguments, seat=seat)
        except Refusal as refusal:
            self.told[seat].append(str(refusal))
            return str(refusal)
        RESULTS.validate(response.data)
        self.told[seat].append((response.data, response.text, response.rolls))
        return response

    def do(self, seat, tool, /, **arguments):
        answer = self.attempt(seat, tool, arguments)
        assert not isinstance(answer, str), answer
        return answer.data

    def refused(self, seat, tool, /, **arguments):
        answer = self.attempt(seat, tool, arguments)
        assert isinstance(answer, str), answer.text
        return answer

    def throw(self, seat, tool, faces, /, **arguments):
        """The seat throws every die that it may, and the GM the others. Returns the last result."""
        result, faces = self.do(seat, tool, **arguments), list(faces)
        while faces:
            asked = self.referee.call("get_state").data["pending"]
            thrower = seat if asked.get("actor") == "Ada" else LOCAL_GM
            result = self.do(thrower, "choose", faces=[faces.pop(0) for _ in asked["dice"]])
        return result

    def look_everywhere(self, *seats):
        for seat in seats:

            def call(tool, arguments, seat=seat):
                return self.attempt(seat, tool, arguments)

            call("open_campaign", {"campaign": "game"})
            call("get_state", {"name": "Ogre, Ada"})
            for show in ("recap", "scene", "log", "facts"):
                call("get_state", {"show": show})
            for query in SEARCHES:
                call("get_state", {"query": query})
            for address in ("", "/log", "/facts", "/sheet/Ogre"):
                self.told[seat].append(
                    resources.read(call, "rulekeeper://campaign/game" + address, "2026-07-28")
                )
            self.told[seat].append(resources.complete(call, "name", "", {}))
            # The version is an entry's hash, which stands for all that is in it and shows none of it.
            self.told[seat].append(snapshot(self.referee, seat, "") | {"version": None})
            with self.referee.store.read("local", "game") as journal:
                self.told[seat] += [view_entry(journal, seat, entry) for entry in journal.entries()]


def assert_only_known_to(knowing, one, other):
    for seat in one.told:
        if seat in knowing:
            assert one.told[seat] != other.told[seat]
        else:
            assert one.told[seat] == other.told[seat] != []


def hero(name, **more):
    return {"name": name, "kind": "pc", "hp": 90, "armor": 0, **more}

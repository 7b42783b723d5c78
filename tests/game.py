"""Plays a campaign in memory as a caller would, with every die thrown by the test."""

import pytest

from mcp_server.referee import Referee, Refusal, open_store
from tests.prepared import store_after


class Game:
    shares_its_opening = True
    """With other games that begin alike. tests/conftest.py says when not."""

    def __init__(
        self, *characters, store=None, table_dice="all", seed="test", options=None, rule_sets=None, **settings
    ):
        self.asked = []  # The dice that the last `play` was asked to throw, one list a roll.
        options = {"table_dice": table_dice} | (options or {})
        calls = [("open_campaign", dict(campaign="test", seed=seed, options=options, **settings))]
        if characters:
            calls.append(("add_characters", {"characters": list(characters)}))
        if self.shares_its_opening and seed and not (store or rule_sets):
            store, self.text = store_after(*calls)
            self.referee = Referee(store)
            return
        self.referee = Referee(store or open_store(":memory:"), rule_sets=rule_sets)
        for tool, arguments in calls:
            self.call(tool, **arguments)

    def call(self, tool, /, **arguments):
        response = self.referee.call(tool, arguments)
        self.text = response.text
        return response.data

    def play(self, tool, dice, /, **arguments):
        """Call a tool and throw each die that it asks for from `dice`: {sides: [faces, in order]}."""
        self.left = {sides: list(faces) for sides, faces in dice.items()}
        self.asked = []
        result = self.call(tool, **arguments)
        self.results, texts = [result], [self.text]
        while wanted := result.get("pending", {}).get("dice"):
            self.asked.append(wanted)
            enough = all(len(self.left.get(sides, ())) >= wanted.count(sides) for sides in wanted)
            assert enough, f"the test gave no faces for {result['pending']}"
            result = self.call("choose", faces=[self.left[sides].pop(0) for sides in wanted])
            self.results.append(result)
            texts.append(self.text)
        self.text = "\n".join(texts)
        return result

    def refused(self, tool, /, **arguments):
        """The message of a call that must be refused."""
        with pytest.raises(Refusal) as refusal:
            self.call(tool, **arguments)
        return str(refusal.value)

    def add(self, *characters):
        return self.call("add_characters", characters=list(characters))

    def update(self, name, **changes):
        return self.call("update_character", name=name, reason="test", **changes)

    def __getitem__(self, name):
        return self.referee.call("get_state", {"name": name}).data["characters"][0]

    def conditions(self, name):
        return [condition["name"] for condition in self[name].get("conditions", ())]

"""The cast of the Dungeon World tests, and a game that makes moves briefly."""

from tests.game import Game

AVERAGE = dict.fromkeys(["str", "dex", "con", "int", "wis", "cha"], 10)
BLADE = {"name": "blade", "tags": ["close"]}
OGRE = {"name": "Ogre", "hp": 60, "armor": 0, "damage": "d12"}
FULL, PARTIAL, MISS, GREAT = [5, 5], [4, 4], [1, 2], [6, 6]


def hero(of="fighter", name="Ada", **more):
    """Every modifier is +0, so two faces are the whole roll."""
    race = {"fighter": "dwarf", "wizard": "elf", "cleric": "dwarf"}.get(of, "human")
    return {"name": name, "class": of, "race": race, "scores": AVERAGE, "gear": [BLADE]} | more


def equipped(of, name="Ada", **more):
    return {key: value for key, value in hero(of, name, **more).items() if key != "gear"}


class Party(Game):
    def move(self, move, faces=(), dice=None, /, actor="Ada", **arguments):
        """`faces` are the move's two; `dice` all that follow. Every die that is given must be thrown."""
        dice = dict(dice or {})
        dice[6] = [*faces, *dice.get(6, ())]
        return self.all_thrown("trigger_move", dice, actor=actor, move=move, **arguments)

    def choose(self, *choices, dice=None, **arguments):
        return self.all_thrown("choose", dice or {}, choices=list(choices), **arguments)

    def all_thrown(self, tool, dice, **arguments):
        result = self.play(tool, dice, **arguments)
        assert not any(self.left.values()), f"dice left over: {self.left}\n{self.text}"
        return result

    def hurt(self, name, amount, dice=None, **arguments):
        return self.all_thrown("apply_damage", dice or {}, target=name, amount=str(amount), **arguments)

    def set(self, name, **fields):
        return self.update(name, set=[{"field": key, "value": str(value)} for key, value in fields.items()])

    def teach(self, *moves, name="Ada"):
        for move in moves:
            self.update(name, set=[{"field": "learn", "value": move}], ruling="test")
        return self

    def lost(self, name):
        return self[name]["max_hp"] - self[name]["hp"]

    def hold(self, name="Ada"):
        return {held["move"]: held["count"] for held in self[name].get("hold", ())}

    def gear(self, name="Ada"):
        return {item["name"]: item.get("count", 1) for item in self[name].get("gear", ())}

    def bonus(self, move="defy_danger", actor="Ada", **arguments):
        """What is added to the move's two dice, read off a roll that is then taken back."""
        if move == "defy_danger":
            arguments.setdefault("stat", "wis")
        before = self.call("trigger_move", actor=actor, move=move, **arguments)["entry"]
        total = self.call("choose", faces=[1, 1])["rolls"][0]["total"]
        self.call("undo", reason="test", to=before - 1)
        return total - 2


def options(result):
    return [option["id"] for option in result["pending"]["options"]]

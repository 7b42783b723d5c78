"""Games of moves for the tests, with every die thrown by hand."""

from pathlib import Path

from tests.game import Game

FERRY = (Path(__file__).parents[2] / "examples/content/night-ferry.toml").read_text(encoding="utf-8")
ADA = {"name": "Ada", "playbook": "pilot"}  # grit +2, wits +1, heart -1; a boathook of 2 harm
BO = {"name": "Bo", "playbook": "lampbearer"}  # grit -1, wits +1, heart +2; a lamp of 1 harm
WIGHT = {"name": "Wight", "hp": 6, "armor": 1, "damage": "2"}


class Crew(Game):
    def __init__(self, *characters, pack=FERRY, **settings):
        super().__init__(*characters, rules=["pbta"], content=pack, **settings)

    def move(self, move, faces=(), actor="Ada", sides=6, **more):
        return self.play("trigger_move", {sides: faces}, actor=actor, move=move, **more)

    def set(self, name, **fields):
        return self.update(name, set=[{"field": key, "value": value} for key, value in fields.items()])

    def hurt(self, name, amount, **more):
        return self.call("apply_damage", target=name, amount=amount, **more)


def own(pack, *characters, **settings):
    return Crew(*(characters or [{"name": "Ada", "stats": "cool +1"}]), pack="[pbta]\n" + pack, **settings)


def total(result):
    return result["rolls"][-1]["total"]

"""The cast of the Initiative tests. Their weapons' dice differ in size, so a face's owner is plain."""

from tests.game import Game


def figure(name, kind="npc", gear=(), hp=30, armor=0, tags=None, **values):
    values = {"attack": 12, "parry": 12, "dodge": 12, "speed": 5} | values
    sheet = {"name": name, "kind": kind, "hp": hp, "armor": armor, "initiative": values, "gear": list(gear)}
    return sheet | ({"tags": tags} if tags else {})


def missile(tag, metres=12):
    return {"name": "missile", "damage": "1d10", "delay": 8, "range": metres, "tags": [tag]}


CLEAVER = {"name": "cleaver", "damage": "1d8", "delay": 7}
CUDGEL = {"name": "cudgel", "damage": "1d10", "delay": 6}
RUUN = figure("Ruun", "pc", [CLEAVER], attack=15)
TO_THE_LETTER = {"common_sense": False}
ATTACK = {"actor": "Ruun", "action": "attack", "target": "Thug"}


def thug(reaction="none", name="Thug", gear=(CUDGEL,), **more):
    return figure(name, gear=gear, reaction=reaction, **more)


def fight(*entrants, **settings):
    """Each entrant is (sheet, counter) or (sheet, counter, position)."""
    game = Game(*(entrant[0] for entrant in entrants), **settings)
    keys = ("name", "counter", "position")
    participants = [dict(zip(keys, (sheet["name"], *rest), strict=False)) for sheet, *rest in entrants]
    game.call("set_scene", scene="fight", rules="initiative", participants=participants)
    return game


def chase(
    lead=10,
    features=(),
    first="Hare",
    setting="town",
    hare=None,
    hound=None,
    later=100,
    length=None,
    options=None,
):
    """The Hare flees from the Hound, who starts at 0. The one who is not `first` is up at IP `later`."""
    game = Game(figure("Hare", "pc", **hare or {}), figure("Hound", **hound or {}), options=options)
    participants = [
        {"name": name, "role": role, "position": at, "counter": 0 if name == first else later}
        for name, role, at in (("Hare", "quarry", lead), ("Hound", "pursuer", 0))
    ]
    track = {"setting": setting, "features": list(features)} | ({"length": length} if length else {})
    game.call("set_scene", scene="chase", participants=participants, track=track)
    return game


def do(game, actor, action, *d20s, d6=(), **more):
    """One action that uses up exactly these dice."""
    result = game.play("resolve_action", {20: d20s, 6: d6}, actor=actor, action=action, **more)
    assert not any(game.left.values()), f"not thrown: {game.left}"
    return result


def scene(game):
    return game.call("get_state")["scene"]


def runner(game, name):
    return next(entry for entry in scene(game)["runners"] if entry["name"] == name)


def where(game, name):
    """The mark at which the figure's latest action ends, and its counter."""
    return game[name]["position"], game[name]["counter"]

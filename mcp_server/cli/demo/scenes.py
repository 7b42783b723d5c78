"""The demo's script. Like a model, it learns what happened only from the results."""

import shlex
from typing import Any

from mcp_server.cli.demo import cast
from mcp_server.cli.demo.stage import Stage
from mcp_server.language import tr

Result = dict[str, Any]

GOOD_CHANCE = 75


def play(stage: Stage) -> None:
    stage.announce(
        tr(
            "A language model tells the story. Rulekeeper rolls the dice, applies the rules and remembers.\n"
            "Here a script stands in for the model and the players. The server and its dice are real."
        )
    )
    _crypt(stage)
    _bridge(stage)
    _cellar(stage)


def come_back(stage: Stage) -> None:
    stage.heading(tr("A week later: a new chat, a restarted server"))
    stage.player("Mae", tr("Where were we?"))
    stage.call("get_state")
    stage.announce(
        tr(
            "Every roll and every ruling stands in a log that players can check.\n\n"
            "This game again:    rulekeeper demo --seed {seed}\n"
            "Play in your chat:  rulekeeper install claude-desktop --write",
            seed=shlex.quote(stage.seed),
        )
    )


def _crypt(stage: Stage) -> None:
    stage.heading(tr("1. Dungeon World: one call plays a whole move"))
    stage.open("crypt", "dungeon_world", cast.ADA, cast.GHOUL)
    stage.narrate(tr("The lid of the tomb slides off, and a ghoul climbs out."))
    stage.player("Ada", tr("I meet it with my axe."))
    result = stage.call("trigger_move", actor="Ada", move="hack_and_slash", target="Ghoul")
    if "extra_damage" in _options(result):
        stage.narrate(tr("You have it reeling. Step clear, or press on and take its claws?"))
        stage.player("Ada", tr("I press on."))
        result = stage.call("choose", choices=["extra_damage"])
    if _decline_the_rest(stage, result)["outcome"] == "miss":
        stage.narrate(tr("The axe sticks in the stone, and the ghoul is between you and the stairs."))
    else:
        stage.narrate(tr("The axe bites deep, and its claws rake your arm in return."))


def _bridge(stage: Stage) -> None:
    stage.heading(tr("2. Tick initiative: the referee holds the narrator to the rules"))
    stage.open("bridge", "initiative", cast.RUUN, cast.BANDIT)
    order = [{"name": "Ruun", "counter": 1}, {"name": "Bandit", "counter": 3}]
    stage.prepare("set_scene", scene="fight", participants=order)
    stage.narrate(tr("A bandit blocks the bridge. He swings before you can draw…"))
    stage.blunder("resolve_action", actor="Bandit", action="attack", target="Ruun")
    stage.narrate(tr("…no, you are quicker. What do you do?"))
    stage.player("Ruun", tr("I put my weight behind the sabre: two black dice, harder to hit but it hurts."))
    result = stage.call(
        "resolve_action", actor="Ruun", action="attack", target="Bandit", combat_dice={"black": 2}
    )
    if _decline_the_rest(stage, result)["outcome"] == "hit":
        stage.narrate(tr("He staggers against the rail. But a big swing takes time, and now he is up."))
    else:
        stage.narrate(tr("The sabre splinters the rail. A big swing takes time, and now he is up."))


def _cellar(stage: Stage) -> None:
    stage.heading(tr("3. d20 horror: rescue dice and called shots"))
    stage.open("cellar", "d20", cast.MAE, cast.ZADOK)
    stage.prepare("note", text=tr("Zadok carries the only key to the cellar door."))
    stage.narrate(tr("Old Zadok turns from the altar, a sickle in his hand."))
    stage.player("Mae", tr("I go for him with the crowbar."))
    result = stage.call("roll_d20", actor="Mae", roll="attack", target="Zadok")
    was_rescued = "rescue" in result
    if "confirm" in _options(result):
        stage.narrate(tr("A natural 20! Try for a critical, or choose where it lands?"))
        _strike_the_hand(stage)
    else:
        if was_rescued:
            result = _rescue(stage, result["rescue"][0])
        if _decline_the_rest(stage, result)["outcome"] == "miss":
            stage.narrate(tr("He ducks, trips on his robe and sprawls at your feet."))
        else:
            stage.narrate(tr("The blow knocks him across the altar, where he lies dazed."))
        stage.narrate(tr("A called shot needs a natural 20. I allow one anyway, and that goes on record."))
        _strike_the_hand(stage, actor="Mae", target="Zadok", ruling=tr("he is down and cannot dodge"))
    if not was_rescued:
        stage.player("Mae", tr("I spend a rescue die on a hint. What was he doing here?"))
        stage.call("spend_rescue_dice", actor="Mae", use="hint", count=1)
        clue = tr("The chalk marks on the altar are a tide table, and tonight is circled.")
        stage.narrate(clue)
        stage.prepare("note", kind="hint", about="Mae", text=clue)


def _rescue(stage: Stage, offer: Result) -> Result:
    chances = offer["percent"]
    count = next((n for n, chance in enumerate(chances, 1) if chance >= GOOD_CHANCE), len(chances))
    stage.narrate(tr("That is going to miss. Will you spend rescue dice?"))
    stage.player("Mae", tr("Yes, {count}.", count=count))
    return stage.call("spend_rescue_dice", actor="Mae", use="boost", count=count)


def _strike_the_hand(stage: Stage, **ruled: str) -> None:
    stage.player("Mae", tr("The hand with the sickle!"))
    _decline_the_rest(stage, stage.call("apply_called_shot", location="hand", **ruled))
    stage.narrate(tr("Bone cracks, and the sickle skitters across the floor."))


def _options(result: Result) -> list[str]:
    return [option["id"] for option in result.get("pending", {}).get("options", [])]


def _decline_the_rest(stage: Stage, result: Result) -> Result:
    """Answers whatever else the rules ask, with "none" where that is allowed."""
    while options := _options(result):
        result = stage.call("choose", choices=["none" if "none" in options else options[0]])
    return result

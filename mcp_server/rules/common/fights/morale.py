"""Whether an NPC fights on, flees or gives up."""

from typing import Literal

from pydantic import Field

from mcp_server.dice import parse
from mcp_server.kernel import Block, Character, Check, Table, Vocabulary
from mcp_server.kernel.character import Controller
from mcp_server.rules.common.fights import conditions, fitness, options
from mcp_server.rules.common.fights.conditions import FLED, FLEEING, SURRENDERED
from mcp_server.rules.common.fights.numbers import numbers
from mcp_server.words import Joined, msg, term

Resolve = Literal["fight", "flee", "surrender", "gone"]

TEMPERS = Vocabulary.of("temper", "option")
_TURNS_FLED = "turns"


class Nerves(Block):
    faced: dict[str, list[str]] = Field(default_factory=dict)
    """By id, the causes that an NPC has stood up to in this fight."""

    @classmethod
    def key(cls) -> str:
        return "morale"


def decide(table: Table, npc: Character, *, cornered: bool = False) -> Resolve:
    """At the start of an NPC's turn. It tests once for each new cause, and the game moves one who flees."""
    conditions.loosen(table)
    borne = conditions.borne(npc)
    if SURRENDERED in borne:
        return "surrender"
    if FLED in borne:
        return "gone"
    if FLEEING in borne:
        return _keep_fleeing(table, npc, cornered)
    has_morale = npc.controller is Controller.GM and options.is_on(table, "npc_tactics")
    if not has_morale or not fitness.can_act(npc) or _holds(table, npc):
        return "fight"
    if held := conditions.held_by(table, npc):
        conditions.release(table, held)
    if cornered or not fitness.can_run(npc):
        return _at_bay(table, npc)
    take_flight(table, npc)
    table.say(msg("fight-flees", name=npc))
    return "flee"


def take_flight(table: Table, npc: Character) -> None:
    conditions.put(table, npc, FLEEING).figures[_TURNS_FLED] = 1


def _tempers(npc: Character) -> set[str]:
    return {key for tag in npc.tags if (key := TEMPERS.find(tag))}


def is_a_beast(npc: Character) -> bool:
    return "beast" in _tempers(npc)


def _causes(table: Table, npc: Character) -> list[str]:
    figures = numbers(table).morale
    side = [each for each in table.participants() if each.side == npc.side]
    lost = [each for each in side if not fitness.is_in_the_fight(each) or conditions.has(each, FLEEING)]
    causes = {
        "wounded": npc.hp <= figures.wounded * npc.max_hp,
        "near_death": npc.hp <= figures.near_death * npc.max_hp,
        "losses": bool(lost) and len(lost) >= figures.losses * len(side),
        "leaderless": any("leader" in _tempers(each) for each in lost),
    }
    return [cause for cause, applies in causes.items() if applies]


def _holds(table: Table, npc: Character) -> bool:
    causes, tempers = _causes(table, npc), _tempers(npc)
    faced = table.scene.block(Nerves).faced
    new = [cause for cause in causes if cause not in faced.get(npc.id, ())]
    if not new or "fearless" in tempers or not any(map(fitness.can_attack, fitness.foes_of(table, npc))):
        return True
    faced[npc.id] = [*faced.get(npc.id, ()), *new]
    figures = numbers(table).morale
    goal = figures.holds_on + sum(figures.tempers.get(temper, 0) for temper in tempers)
    goal -= figures.per_further_cause * (len(causes) - 1)
    if goal >= 20:
        return True
    label = Joined([term("morale_cause", cause) for cause in new])
    check = Check(
        npc, "morale", parse("1d20"), bands=[("success", goal)], under=True, general=False, label=label
    )
    return not table.check(check).failed


def _at_bay(table: Table, npc: Character) -> Resolve:
    """A beast cannot give up."""
    conditions.end(npc, FLEEING)
    if is_a_beast(npc):
        return "fight"
    surrender(table, npc)
    return "surrender"


def _keep_fleeing(table: Table, npc: Character, cornered: bool) -> Resolve:
    if not fitness.can_act(npc):
        return "flee"
    if cornered or not fitness.can_run(npc):
        return _at_bay(table, npc)
    figures = conditions.put(table, npc, FLEEING).figures
    figures[_TURNS_FLED] = turns = int(figures.get(_TURNS_FLED, 0)) + 1
    if turns < numbers(table).morale.turns_to_get_away:
        return "flee"
    get_away(table, npc)
    return "gone"


def surrender(table: Table, character: Character) -> None:
    conditions.end(character, FLEEING)
    conditions.put(table, character, SURRENDERED)
    table.say(msg("fight-surrenders", name=character))


def get_away(table: Table, character: Character) -> None:
    conditions.end(character, FLEEING)
    conditions.put(table, character, FLED)
    table.say(msg("fight-gets-away", name=character))

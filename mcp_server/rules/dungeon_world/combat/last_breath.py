"""Last Breath: a player character at 0 HP faces Death."""

from mcp_server.kit import Aside, Character, Mark, Table, msg
from mcp_server.rules.common import rescue
from mcp_server.rules.dungeon_world.moves import handlers
from mcp_server.rules.dungeon_world.moves.attempt import Attempt, not_triggered
from mcp_server.rules.dungeon_world.moves.handlers import Handlers
from mcp_server.rules.dungeon_world.moves.rolling import roll_move
from mcp_server.rules.dungeon_world.sheet import RULES, Rulings, afflict

LAST_BREATH = "last_breath"
REFUSE = "refuse"


class Waiting(Mark):
    """The call names the move that is under way already, and changes nothing."""

    waits: bool


def face_death(table: Table, hero: Character, asked: Attempt | None = None) -> str:
    """`asked` is the call's own attempt, if the call named this move."""
    hero.hp, hero.status = min(hero.hp, 0), "dying"
    # The blow stands while Death waits, so that a companion can still answer it.
    table.checkpoint()
    attempt = asked or Attempt.unasked(table, hero, LAST_BREATH)
    handlers.death_nears(attempt)
    if hero.status != "dying":
        return "full"
    tier = roll_move(attempt, None, main=asked is not None, burdened=False)
    if tier == "miss":
        assert attempt.rolled is not None
        rescue.last_chance(table, attempt.rolled, msg("dw-death-claims", name=hero), RULES, kills=True)
        afflict(table, hero, "doomed")
        table.say(msg("dw-doomed", name=hero))
    elif tier == "partial" and _bargain(attempt) == REFUSE:
        hero.status = "dead"
    else:
        escape_death(table, hero)
    return tier


def escape_death(table: Table, hero: Character) -> None:
    hero.hp = min(hero.max_hp, table.numbers(Rulings).hp_after_last_breath)
    hero.status = "ok" if hero.hp else "stable"
    table.say(msg("dw-escapes-death", name=hero))


def _bargain(attempt: Attempt) -> str:
    options = [attempt.as_option(key, option) for key, option in attempt.move.options.items()]
    for option in options:
        option.kills, option.needs_terms = option.id == REFUSE, option.id != REFUSE
    if attempt.has("makes_death_an_offer"):
        answers = [each.model_copy(update={"text": ""}) for each in options]
        return attempt.table.ask(
            None, "bargain", msg("dw-offer-to-death", name=attempt.actor), answers
        ).choice
    ask = msg("dw-bargain", name=attempt.actor)
    return attempt.table.ask(attempt.actor, "bargain", ask, options, given=attempt.choices).choice


def _route(attempt: Attempt) -> Aside | None:
    question = attempt.table.open_action.question
    is_under_way = attempt.actor.status == "dying" and question and question.actor_id == attempt.actor.id
    return Aside(Waiting(waits=True)) if is_under_way else None


def _last_breath(attempt: Attempt) -> None:
    hero = attempt.actor
    attempt.read_choices()
    if hero.condition("doomed") or (hero.status == "stable" and not attempt.command.ruling):
        not_triggered(attempt.table, msg("dw-faced-death", name=hero))
    else:
        attempt.table.conclude(face_death(attempt.table, hero, attempt))


Handlers(
    rule=_last_breath, route=_route, party_helps=True, for_the_fallen=True, while_staggered=True
).register(LAST_BREATH)

"""`trigger_move`: handing a call to the rule of its move."""

from dataclasses import replace

from mcp_server.kit import Aside, Character, Phrase, Refusal, Secret, Table, Tool, fold, msg, public, secret
from mcp_server.rules.common.fights.options import is_on
from mcp_server.rules.common.moves.modifiers import end_modifiers
from mcp_server.rules.dungeon_world.arguments import TriggerMove
from mcp_server.rules.dungeon_world.combat import futile_attacks, taking_up
from mcp_server.rules.dungeon_world.combat.last_breath import Waiting
from mcp_server.rules.dungeon_world.content import terms
from mcp_server.rules.dungeon_world.content.texts import worded
from mcp_server.rules.dungeon_world.moves import built_in, effects, handlers, spending, tools_used  # noqa: F401
from mcp_server.rules.dungeon_world.moves.attempt import Attempt, not_triggered
from mcp_server.rules.dungeon_world.moves.finding import ATTEMPTS, attempt_of, check_actor
from mcp_server.rules.dungeon_world.moves.gm_moves import enemy_moves
from mcp_server.rules.dungeon_world.moves.idle_situations import noting_idle_situations
from mcp_server.rules.dungeon_world.moves.ids import DEFY
from mcp_server.rules.dungeon_world.moves.resolving import resolve
from mcp_server.rules.dungeon_world.moves.rolling import WORST_FIRST, object_to_stat
from mcp_server.rules.dungeon_world.moves.situations import situation_id


def _monster_move(table: Table, command: TriggerMove) -> str | None:
    if table.roster.ids.get(command.actor) in table.roster.players:
        return None
    actors = table.several(command.actor)
    if len(actors) != 1 or actors[0].is_pc:
        return None
    return next((move for move in enemy_moves(table, actors[0]) if fold(move) == fold(command.move)), None)


def _route(table: Table, command: TriggerMove) -> Aside | None:
    if _monster_move(table, command):
        return None
    attempt = attempt_of(table, command)
    if attempt.handlers.route:
        return attempt.handlers.route(attempt)
    if spending.is_spending(attempt):
        check_actor(attempt, reacts=True)
        return spending.route_attempt(attempt)
    return None


def _trigger_move(table: Table, command: TriggerMove) -> None:
    if table.decided(Waiting):
        table.name_deed(terms.move(table, "last_breath"), actor=command.actor)
        return
    if spending.run_aside(table):
        return
    if move := _monster_move(table, command):
        monster = table.several(command.actor)[0]
        table.name_deed(Secret(move, msg("dw-a-move-phrase")), actor=monster, target=command.target)
        table.conclude("done")
        table.say(msg("dw-monster-move", name=monster, move=secret(move)))
        return
    attempt = attempt_of(table, command)
    if attempt.move_id == DEFY and ATTEMPTS.find(command.move):
        table.say(msg("dw-no-move-of-its-own", said=public(command.move), move=attempt.term))
    try:
        with noting_idle_situations(attempt):
            _hand_on(attempt)
    finally:
        # Last, since the move's rule may know a better title, and also when it stops to ask.
        attempt.name_deed()
    if command.target:
        # Again, for the result that follows a question or a throw by hand.
        table.mention(command.target)


def _hand_on(attempt: Attempt) -> None:
    for member in () if attempt.table.is_aside else attempt.party:
        check_actor(attempt if member is attempt.actor else replace(attempt, actor=member))
    if spending.is_spending(attempt):
        spending.spend_hold(attempt)
    elif attempt.handlers.of_the_party:
        _make_together(attempt)
    elif len(attempt.party) > 1:
        _make_in_turn(attempt)
    else:
        _make(attempt)


def _make(attempt: Attempt) -> None:
    if not attempt.handlers.rule:
        effects.require_foes(attempt, attempt.move.effects)
    taking_up.take_up(attempt)
    if not (attempt.table.is_aside or attempt.command.ruling) and (reason := _objection(attempt)):
        not_triggered(attempt.table, reason)
    else:
        _run(attempt, [attempt.actor])


def _make_together(attempt: Attempt) -> None:
    if attempt.handlers.for_the_fallen:
        attempt.party += [ally for ally in attempt.allies if ally not in attempt.party and ally.is_pc]
    # The food for a camp may be in anyone's pack.
    is_shared = attempt.command.weapon and is_on(attempt.table, "common_sense")
    held = replace(attempt, actor=_bearer(attempt)) if is_shared else attempt
    taking_up.take_up(held)
    attempt.weapon = held.weapon
    _run(attempt, attempt.party)


def _bearer(attempt: Attempt) -> Character:
    named = attempt.command.weapon or ""
    return next((each for each in attempt.party if each.carried().matches(named)), attempt.actor)


def _make_in_turn(attempt: Attempt) -> None:
    """A danger that all face at once. The outcome is the worst of theirs."""
    table, command, move = attempt.table, attempt.command, attempt.move
    has_weapon = command.weapon and attempt.strikes
    if attempt.handlers.rule or has_weapon or command.choices or any(e.needs_foe for e in move.effects):
        raise Refusal(msg("moves-one-actor", move=attempt.term))
    if command.stat and move.roll not in ("any", command.stat):
        object_to_stat(attempt, move.roll or "nothing")
    outcomes = set()
    bearer = _bearer(attempt)  # One rope serves them all.
    for member in attempt.party:
        own = (
            command.model_copy(update={"weapon": None})
            if command.weapon and member is not bearer
            else command
        )
        _make(Attempt(table, own, member, attempt.move_id, move, attempt.targets))
        outcomes.add(table.report.outcome)
    table.conclude(next(tier for tier in WORST_FIRST if tier in outcomes))


def _run(attempt: Attempt, actors: list[Character]) -> None:
    for actor in actors:
        handlers.move_begins(attempt, actor)
        if attempt.move.roll is None:
            end_modifiers(actor, [attempt.move_id, *attempt.move.name])
    (attempt.handlers.rule or resolve)(attempt)
    if attempt.command.weapon:
        tools_used.note_if_idle(attempt)


def _objection(attempt: Attempt) -> Phrase | None:
    """Why the move does not trigger, with a way on."""
    actor, move, code = attempt.actor, attempt.move, attempt.handlers
    told = attempt.situation | {situation_id(c.name) for foe in attempt.foes for c in foe.conditions}
    if reason := next((reason for tag, reason in move.unless.items() if tag in told), None):
        return worded(reason)
    if move.roll and actor.condition("staggered") and not code.while_staggered:
        return msg("dw-staggered", name=actor)
    return (code.objection and code.objection(attempt)) or futile_attacks.objection(attempt)


TRIGGER_MOVE = Tool(
    "trigger_move",
    "Dungeon World: resolve a player character's move and apply all of it (damage both ways, XP, hold, "
    "spells, supplies). hack_and_slash, volley, defy_danger, defend, spout_lore, discern_realities, parley, "
    "aid (also after the roll), cast_a_spell, make_camp, level_up… Monsters never roll: use apply_damage.",
    TriggerMove,
    _trigger_move,
    route=_route,
)

"""Whose turn it is and what is left of it.

An action is planned first, which rolls nothing and does all the refusing, and then taken.
"""

from dataclasses import dataclass
from typing import NamedTuple

from mcp_server.kit import (
    Character,
    Controller,
    Joined,
    Phrase,
    Refusal,
    Secret,
    Table,
    begin_scene,
    join_scene,
    msg,
    public,
    term,
)
from mcp_server.rules.d20 import everyday
from mcp_server.rules.d20.combat.fight import (
    ROUND_SECONDS,
    Fight,
    Fighter,
    Moment,
    Turn,
    fight_of,
    holds_back,
    is_decided,
    running_fight,
)
from mcp_server.rules.d20.health import durations, dying, hampering, harm, hit_points
from mcp_server.rules.d20.mythos import sanity
from mcp_server.rules.d20.sheet import RULES, attacks_per_round


class Cost(NamedTuple):
    standard: int = 0
    moves: int = 0
    attack: bool = False


FREE, MOVE, STANDARD, FULL = Cost(), Cost(moves=1), Cost(standard=1), Cost(1, 1)
ATTACK, FULL_ATTACK = Cost(standard=1, attack=True), Cost(1, 1, attack=True)


@dataclass(frozen=True)
class Plan:
    actor: Character
    cost: Cost
    moment: Moment | None = None
    """The turn in which it happens. None is outside the order."""
    joins: bool = False
    """Whether the actor takes a place in the order by this, starting the fight if need be."""
    was_readied: bool = False
    overtakes: tuple[str, ...] = ()
    """The ids of friends who were due first, and wait for the actor."""


def hamperings(table: Table, character: Character, moment: Moment | None) -> dict[str, hampering.Hampering]:
    """Those that will not have run out by then."""
    found = hampering.of(character)
    return found and {
        name: each
        for name, each in found.items()
        if not character.condition(name) or durations.holds(table, character, name, moment)
    }


def _forbidden(table: Table, actor: Character, cost: Cost, moment: Moment | None) -> Phrase | None:
    for name, hampered in hamperings(table, actor, moment).items():
        too_much = hampered.one_action and cost.standard + cost.moves > 1
        if too_much or (hampered.moves_only and cost.standard) or (cost.attack and not hampered.attacks):
            return msg("d20-condition-forbids", name=actor, cause=term("condition", name))
    return None


def _has_one_action(actor: Character) -> bool:
    return actor.status == "disabled" or any(each.one_action for each in hampering.of(actor).values())


def hindrance(table: Table, character: Character, moment: Moment | None = None) -> Phrase | None:
    """Why the character can take no more than free actions."""
    if not character.is_standing:
        return msg("d20-cannot-act", name=character, status=term("status", character.status))
    for name, hampered in hamperings(table, character, moment).items():
        if not hampered.acts:
            return msg("d20-only-free-actions", name=character, cause=term("condition", name))
    fight = fight_of(table, character)
    fighter = fight.fighter(character) if fight else None
    if (
        fight
        and fighter
        and fighter.surprised
        and not (moment and moment > fight.now and fighter is fight.up)
    ):
        return msg("d20-surprised", name=character)
    return None


def _is_waited_for(table: Table, character: Character, moment: Moment | None = None) -> bool:
    return not (
        holds_back(character) or hindrance(table, character, moment) or has_checked(table, character, moment)
    )


def has_checked(table: Table, character: Character, moment: Moment | None = None) -> bool:
    fight = fight_of(table, character)
    fighter = fight.fighter(character) if fight else None
    return bool(fight and fighter and fighter.checked_in == (moment or fight.now).round)


def count_as_the_turn(table: Table, actor: Character) -> None:
    """A check by one who is due is what they do with that turn, unless they go on to do more."""
    fight = fight_of(table, actor)
    fighter = fight.fighter(actor) if fight else None
    if not (fight and fighter) or is_decided(table, actor):
        return
    moment = _turn_for(table, fight, actor, STANDARD, by_player=False)
    if moment := moment or _ahead_of_friends(table, fight, actor)[0]:
        fighter.checked_in = moment.round
        table.advise(msg("d20-check-is-the-turn", name=actor))


def next_to_act(table: Table, fight: Fight, or_else: Character | None = None) -> Moment | None:
    """The next turn of someone who can use it, or of `or_else` if that comes first."""
    moment = fight.now
    for _ in fight.order:
        moment = fight.after(moment)
        character = table.by_id(fight.order[moment.place].id)
        if character is or_else or _is_waited_for(table, character, moment):
            return moment
    return None


def _is_further_attack(table: Table, actor: Character, turn: Turn, cost: Cost) -> bool:
    """A first attack becomes a full attack if nothing else is done in the turn."""
    has_more = 0 < turn.attacks < attacks_per_round(table, actor)
    is_free = cost == ATTACK and has_more and (turn.attacks > 1 or not turn.moves)
    return is_free and actor.status == "ok" and not _has_one_action(actor)


def fits(table: Table, actor: Character, turn: Turn, cost: Cost) -> bool:
    standard, moves = turn.standard + cost.standard, turn.moves + cost.moves
    within = standard <= 1 and standard + moves <= (
        1 if standard + moves == 2 and _has_one_action(actor) else 2
    )
    return within or _is_further_attack(table, actor, turn, cost)


def plan(table: Table, actor: Character, cost: Cost, *, joins: bool = False) -> Plan:
    if actor.status == "dead":
        raise Refusal(msg("d20-cannot-act", name=actor, status=term("status", "dead")))
    if cost == FREE and actor.is_standing:
        return Plan(actor, cost)
    fight = fight_of(table, actor)
    fighter = fight.fighter(actor) if fight else None
    is_placed = fighter is not None and fighter.placed
    was_readied = _uses_readied(table, actor, cost)
    waits = fight and is_placed and not was_readied
    moment = _turn_for(table, fight, actor, cost, table.command.by_player) if fight and waits else None
    overtakes: tuple[str, ...] = ()
    if (
        fight
        and waits
        and moment is None
        and not (table.command.by_player or vars(table.command).get("ruling"))
    ):
        moment, overtakes = _ahead_of_friends(table, fight, actor)
    if hindered := hindrance(table, actor, moment):
        table.overrule(Joined([hindered, whose_turn(table, fight) if fight else None], " "))
    elif forbidden := _forbidden(table, actor, cost, moment):
        table.overrule(forbidden)
    elif not fits(table, actor, Turn(), cost):
        table.overrule(msg("d20-disabled", name=actor))
    elif fight and waits and moment is None and not table.odds_only:
        table.overrule(_out_of_turn(table, fight, actor, cost))
        if _lacks_only_a_move(table, fight, actor, cost) and everyday.is_read(table):
            moment = fight.now  # The ruling grants the move; the standard action is still spent.
    return Plan(actor, cost, moment, not is_placed if fighter else joins, was_readied, overtakes)


def _ahead_of_friends(table: Table, fight: Fight, actor: Character) -> tuple[Moment | None, tuple[str, ...]]:
    """The actor's turn, if only friends come before it in its round: they may all delay."""
    is_fresh = fight.turn == Turn() and _is_waited_for(table, table.by_id(fight.up.id))
    first, place = fight.now if is_fresh else next_to_act(table, fight), fight.place_of(actor.id) or 0
    if first is None or place <= first.place or fight.up.id == actor.id:
        return None, ()
    moments = (Moment(first.round, at) for at in range(first.place, place))
    before = ((table.by_id(fight.order[moment.place].id), moment) for moment in moments)
    due = [each for each, moment in before if _is_waited_for(table, each, moment)]
    if any(each.side != actor.side for each in due):
        return None, ()
    return Moment(first.round, place), tuple(each.id for each in due)


def _let_wait(table: Table, fight: Fight, planned: Plan) -> None:
    up, waiting = fight.up, [each for each in fight.order if each.id in planned.overtakes]
    others = [each for each in fight.order if each.id not in planned.overtakes]
    fight.place = others.index(up)
    fight.order = [*others[: fight.place + 1], *waiting, *others[fight.place + 1 :]]
    table.say(msg("d20-goes-ahead", name=planned.actor, others=[table.by_id(each.id) for each in waiting]))


def _uses_readied(table: Table, actor: Character, cost: Cost) -> bool:
    fight = fight_of(table, actor)
    fighter = fight.fighter(actor) if fight else None
    if not (fight and fighter and fighter.readied) or cost.standard + cost.moves != 1:
        return False
    return fighter is not fight.up or not fits(table, actor, fight.turn, cost)


def turn_of(table: Table, actor: Character) -> Turn:
    """What the actor has done in the turn in which its next standard action falls."""
    fight = fight_of(table, actor)
    if _uses_readied(table, actor, STANDARD):
        return Turn(moves=1)
    return (
        fight.turn if fight and fight.up.id == actor.id and fits(table, actor, fight.turn, ATTACK) else Turn()
    )


def is_due(table: Table, actor: Character, cost: Cost) -> bool:
    """Whether the order of turns lets the actor's player spend this now."""
    fight = fight_of(table, actor)
    fighter = fight.fighter(actor) if fight else None
    if cost == FREE or not (fight and fighter and fighter.placed) or _uses_readied(table, actor, cost):
        return True
    return _turn_for(table, fight, actor, cost, by_player=True) is not None


def _turn_for(table: Table, fight: Fight, actor: Character, cost: Cost, by_player: bool) -> Moment | None:
    if fight.up.id == actor.id and fits(table, actor, fight.turn, cost):
        return fight.now
    if by_player and _is_owed_its_turn(table, fight):
        return None
    moment = next_to_act(table, fight, or_else=actor)
    if moment and fight.order[moment.place].id == actor.id:
        return moment
    # Once the fight is decided, whoever tends the wounded need not wait for the others to be skipped.
    if not cost.attack and not by_player and is_decided(table, actor):
        place = fight.place_of(actor.id) or 0
        return Moment(fight.round + (place <= fight.place), place)
    return None


def _is_owed_its_turn(table: Table, fight: Fight) -> bool:
    """The GM may go on past whoever is up. A player may not, or no foe would ever strike."""
    up = table.by_id(fight.up.id)
    has_more = fight.turn == Turn() or (
        up.controller is Controller.GM and fits(table, up, fight.turn, ATTACK)
    )
    return has_more and _is_waited_for(table, up)


def _lacks_only_a_move(table: Table, fight: Fight, actor: Character, cost: Cost) -> bool:
    takes_both = bool(cost.standard and cost.moves)
    return takes_both and fight.up.id == actor.id and fits(table, actor, fight.turn, STANDARD)


def _out_of_turn(table: Table, fight: Fight, actor: Character, cost: Cost) -> Phrase:
    is_up = fight.up.id == actor.id
    problem = msg("d20-no-action-left", name=actor) if is_up else msg("d20-out-of-turn", name=actor)
    if _lacks_only_a_move(table, fight, actor, cost):
        problem = msg("d20-needs-both-actions", name=actor)
    return Joined([problem, whose_turn(table, fight), Secret(msg("d20-how-turns-pass"))], " ")


def whose_turn(table: Table, fight: Fight) -> Phrase:
    current, coming, now = table.by_id(fight.up.id), next_to_act(table, fight), public(fight.round)
    can_act = _is_waited_for(table, current)
    if can_act and fits(table, current, fight.turn, ATTACK):
        is_up = msg("d20-is-up", round=now, name=current)
        if not fight.turn.attacks:
            return Joined([is_up, Secret(msg("d20-one-action-left"))], " ") if fight.turn.moves else is_up
        again = msg("d20-may-attack-again", round=now, name=current)
        return again if current.is_open else Secret(again, instead=is_up)
    if coming is None:
        return msg("d20-nobody-can-act", round=now)
    name = table.roster.names[fight.order[coming.place].id]
    line = msg("d20-is-next", round=public(coming.round), name=public(name))
    may_move = can_act and current.controller is not Controller.GM and fits(table, current, fight.turn, MOVE)
    if may_move and not _has_moved_on(fight, coming):
        return Joined([msg("d20-may-still-move", name=current), line], " ")
    return line


def _has_moved_on(fight: Fight, coming: Moment) -> bool:
    """Whether a turn between this one and the coming one has gone into a check."""
    moment = fight.now
    while (moment := fight.after(moment)) < coming:
        if fight.order[moment.place].checked_in == moment.round:
            return True
    return False


def turn_so_far(table: Table, planned: Plan) -> Turn:
    fight = running_fight(table)
    return fight.turn if fight and planned.moment == fight.now else Turn()


def take(table: Table, planned: Plan) -> Turn | None:
    """Move on to the planned turn and pay. Returns that turn, or None if its start felled the actor."""
    actor, cost, was_standing = planned.actor, planned.cost, planned.actor.is_standing
    moment = _step_in(table, actor) if planned.joins else planned.moment
    fight = running_fight(table)
    if fight and planned.was_readied and (fighter := fight.fighter(actor)):
        fighter.readied, fighter.watches = False, None
    if fight is None or moment is None:
        return Turn()
    leaving = table.by_id(fight.up.id) if fight.now < moment and fight.turn == Turn() else None
    if leaving and not (planned.joins or planned.overtakes) and _is_waited_for(table, leaving):
        table.say(msg("d20-turn-unused", name=leaving))
        if not leaving.awaits_player and leaving.side != actor.side:
            table.advise(msg("d20-foe-was-passed-over", name=leaving))
    while fight.now < moment:
        pass_turn(table, fight)
    if planned.overtakes:
        _let_wait(table, fight, planned)
    if was_standing and not actor.is_standing:
        table.say(msg("d20-action-lost", name=actor))
        return None
    if cost.standard and fight.up.checked_in:
        fight.up.checked_in = None
    if _is_further_attack(table, actor, fight.turn, cost):
        fight.turn.moves = 1
    else:
        fight.turn.standard += cost.standard
        fight.turn.moves += cost.moves
    return fight.turn


def exert(table: Table, planned: Plan) -> None:
    """After a standard action, which costs the disabled a hit point."""
    if planned.cost.standard and planned.actor.status == "disabled":
        table.say(msg("d20-overexerts", name=planned.actor))
        hit_points.lose_hp(planned.actor, 1)


def _step_in(table: Table, actor: Character) -> Moment:
    fight = running_fight(table)
    if fight is None:
        if table.scene.rules not in (None, RULES):
            table.say(msg("d20-fight-takes-over"))
        elif table.scene.rules is None:
            table.say(msg("d20-fight-begins"))
            if len(table.roster.players) > 1:
                table.advise(msg("d20-others-join-as-they-act"))
        begin_scene(table, "fight", RULES)
        fight = table.scene.block(Fight)
    fighter = fight.fighter(actor) or Fighter(id=actor.id)
    current = fight.up if fight.order else None
    fight.order = [other for other in fight.order if other is not fighter]
    fight.place = fight.order.index(current) if current else 0
    place = fight.place + 1 if current else 0
    if fighter.delays and current and fight.turn == Turn() and _is_waited_for(table, table.by_id(current.id)):
        # Whoever has yet to act keeps that turn.
        fight.order.insert(fight.place, fighter)
        fighter.placed, fighter.delays = True, False
        return fight.now
    fight.order.insert(place, fighter)
    join_scene(table, actor)
    durations.start_timers(table, actor)
    if place == 0:
        begin_turn(table, fight)
    return Moment(fight.round, place)


def draw_in(table: Table, character: Character) -> None:
    """A target joins the running fight, unsurprised, with a turn still to come in this round."""
    fight = running_fight(table)
    if fight and join_scene(table, character):
        place = fight.place + 1
        while place < len(fight.order) and not fight.order[place].placed:
            place += 1
        fight.order.insert(place, Fighter(id=character.id, placed=False))
        durations.start_timers(table, character)


def pass_turn(table: Table, fight: Fight) -> None:
    fight.up.surprised = False
    moment = fight.after(fight.now)
    table.scene.clock += (moment.round - fight.round) * ROUND_SECONDS
    fight.round, fight.place = moment
    begin_turn(table, fight)


def begin_turn(table: Table, fight: Fight) -> None:
    fight.turn = Turn()
    fight.up.placed, fight.up.flat_footed, fight.up.is_late = True, fight.up.surprised, False
    fight.up.readied, fight.up.watches, fight.up.delays = False, None, False
    harm.burn(table, table.by_id(fight.up.id))
    durations.run_out(table, fight)
    suffer_a_round(table, table.by_id(fight.up.id))
    if fight.place == 0 and fight.round > 1:
        # Someone who lies bleeding away from the fight does not wait for it to end.
        for absent in (key for key in table.roster.players if key not in table.scene.participants):
            suffer_a_round(table, table.by_id(absent))


def suffer_a_round(table: Table, character: Character) -> None:
    # The odds of an action are those of someone who gets to take it.
    if not table.odds_only or table.open_action.throws:
        dying.suffer_a_round(table, character)
        sanity.slip(character, 1)

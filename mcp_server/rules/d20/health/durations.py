"""How long a condition lasts. In a fight, it ends just before a certain turn."""

from mcp_server.kit import Character, Condition, Table, countdown, impose
from mcp_server.rules.d20.combat.fight import ROUND_SECONDS, Fight, Moment, fight_of
from mcp_server.rules.d20.health.conditions import CONDITIONS


def afflict_for(
    table: Table, character: Character, name: str, rounds: int, by: Character | None = None
) -> None:
    """Until just before the turn of `by` (else this turn) so many rounds later; the longer duration holds."""
    fight, old, new = fight_of(table, character), character.condition(name), CONDITIONS.make(name)
    countdown.start(table.scene, character, new, rounds, ROUND_SECONDS)
    if fight:
        new.figures = {"round": fight.round + rounds, "turn_of": by.id if by else fight.up.id}
        fight.watch(character)
    if old is None or _length(table, fight, old) < _length(table, fight, new):
        impose(character, new)


def afflict_until(table: Table, character: Character, name: str, seconds: int) -> None:
    old = character.condition(name)
    if old is None or _length(table, None, old)[0] * ROUND_SECONDS < seconds:
        impose(character, CONDITIONS.make(name)).ends_at = table.scene.clock + seconds
        start_timers(table, character)


def _length(table: Table, fight: Fight | None, condition: Condition) -> tuple[float, int]:
    """Rounds to go, and the place in that round."""
    if fight and (end := _end(fight, condition)):
        return end.round - fight.round, end.place
    if condition.ends_at is not None:
        return (condition.ends_at - table.scene.clock) / ROUND_SECONDS, 0
    return condition.rounds or float("inf"), 0


def _end(fight: Fight, condition: Condition) -> Moment | None:
    if condition.rounds is None or "turn_of" not in condition.figures:
        return None
    return Moment(int(condition.figures["round"]), fight.place_of(str(condition.figures["turn_of"])) or 0)


def start_timers(table: Table, character: Character) -> None:
    """Tie conditions that came from elsewhere to the turn that is running."""
    fight = fight_of(table, character)
    for condition in character.conditions:
        if fight and countdown.is_timed(condition):
            fight.watch(character)
            if condition.rounds is not None and "turn_of" not in condition.figures:
                condition.figures |= {"round": fight.round + condition.rounds, "turn_of": fight.up.id}


def lasts(table: Table, fight: Fight, condition: Condition, moment: Moment) -> bool:
    if condition.ends_at is not None:
        return condition.ends_at > table.scene.clock + (moment.round - fight.round) * ROUND_SECONDS
    end = _end(fight, condition)
    return end is None or moment < end


def holds(table: Table, character: Character, name: str, moment: Moment | None) -> bool:
    """Whether the character has the condition now, and still has it at a moment to come."""
    condition, fight = character.condition(name), fight_of(table, character)
    return condition is not None and (not fight or not moment or lasts(table, fight, condition, moment))


def run_out(table: Table, fight: Fight) -> None:
    """At the start of a turn."""
    for character in map(table.by_id, list(fight.timed)):
        character.conditions = [c for c in character.conditions if lasts(table, fight, c, fight.now)]
        for condition in character.conditions:
            if end := _end(fight, condition):
                condition.rounds = end.round - fight.round + (end.place > fight.place)
        if not any(map(countdown.is_timed, character.conditions)):
            fight.timed.remove(character.id)

"""Who would die unless someone helps before the fight ends or time passes, and that help."""

from mcp_server.kit import Character, Table, msg
from mcp_server.rules.common.fights import fitness
from mcp_server.rules.common.fights.peril import LEAVE, TREAT_PARTY
from mcp_server.rules.d20 import rolls
from mcp_server.rules.d20.health import dying, hampering, hit_points
from mcp_server.rules.d20.sheet import is_monster, numbers, sheet_of, skill_bonus
from mcp_server.story.calendar import HOUR


def at_risk(table: Table, seconds: int | None) -> list[Character]:
    """`seconds` is None when only a scene ends."""
    cast = table.participants() if seconds is None else table.everyone()
    # Nobody bandages the horror that they have just brought down.
    cast = [each for each in cast if each.side != "foes" or not is_monster(each)]
    cast = [each for each in cast if dying.is_in_peril(each) or _wastes_away(each, seconds or 0)]
    return [each for each in cast if not sheet_of(each).left_to_die]


def remember_the_left(table: Table, seconds: int | None) -> None:
    """But for the party's own, whose death is worth a second question."""
    if any({LEAVE, TREAT_PARTY} & set(answer.choices) for answer in table.open_action.answers.values()):
        for each in at_risk(table, seconds):
            if not (each.is_open or each.side == "party"):
                sheet_of(each).left_to_die = True


def _wastes_away(character: Character, seconds: int) -> bool:
    sheet = sheet_of(character)
    is_untended = character.status == "stable" and character.hp < 0 and not sheet.tended
    return is_untended and character.hp - (sheet.rested % HOUR + seconds) // HOUR <= hit_points.DEAD_AT


def helpers(table: Table, patient: Character) -> list[Character]:
    """The best at Heal first."""
    near = {each.id: each for each in (*table.players(), *table.participants())}.values()
    willing = (each for each in near if each is not patient and (each.is_open or each.side == patient.side))
    able = [c for c in willing if fitness.can_act(c) and all(each.acts for each in hampering.of(c).values())]
    return sorted(able, key=lambda each: -skill_bonus(each, "heal"))


def treat(table: Table, helper: Character, patient: Character) -> None:
    """A Heal check each round, until one succeeds or the danger is past. The stable need only care."""
    while dying.is_in_peril(patient) and not table.odds_only:
        check = rolls.against_dc(rolls.skill(helper, "heal"), numbers(table).first_aid_dc)
        if not table.check(check).failed:
            break
        dying.suffer_a_round(table, patient)
    if patient.status != "dead":
        hit_points.give_first_aid(patient)
        table.say(msg("d20-tends", name=helper, target=patient))

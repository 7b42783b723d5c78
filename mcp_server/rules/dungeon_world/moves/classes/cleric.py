"""Divine Intervention, Penitent and Martyr."""

from mcp_server.kit import Character, Condition, Modifier, Table, msg
from mcp_server.rules.dungeon_world.combat import wounds
from mcp_server.rules.dungeon_world.combat.blow import Blow
from mcp_server.rules.dungeon_world.combat.reactions import Answer, Reaction
from mcp_server.rules.dungeon_world.moves import durations, handlers, perks
from mcp_server.rules.dungeon_world.moves.ids import CAST
from mcp_server.rules.dungeon_world.sheet import sheet_of

PENANCE = "1d4"
MARTYR = "martyr"


def _intervene(table: Table, blow: Blow, answer: Answer) -> None:
    durations.change_hold(table, answer.actor, answer.move_id, -1)


def _do_penance(table: Table, blow: Blow, answer: Answer) -> None:
    cleric = answer.actor
    blow.sequels.append(lambda: wounds.lose_hp(table, cleric, answer.rolled))
    cleric.modifiers.append(Modifier(kind="forward", value=1, source=answer.move_id, move=CAST))
    if perks.has_knack(table, cleric, "spell_adds_level") and not cleric.condition(MARTYR):
        cleric.conditions.append(Condition(name=MARTYR))


@handlers.added_to_spell.listen
def _martyrdom(caster: Character) -> int:
    if not caster.condition(MARTYR):
        return 0
    caster.end_condition(MARTYR)
    return caster.level


Reaction(
    "protector",
    _intervene,
    msg("dw-cost-hold-phrase"),
    cancels=True,
    is_ready=lambda cleric, move_id: move_id in sheet_of(cleric).hold,
).register("hold")
Reaction("victim", _do_penance, msg("dw-cost-pain-phrase"), dice=PENANCE).register("pain")

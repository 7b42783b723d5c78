"""What `apply_damage` does under these rules."""

from collections.abc import Sequence

from mcp_server.kit import Advance, Character, Damage, Dice, Mark, Refusal, Table, Wounds, msg, parse
from mcp_server.rules.dungeon_world.combat import damage, wounds
from mcp_server.rules.dungeon_world.combat.blow import Blow
from mcp_server.rules.dungeon_world.sheet import sheet_of


class RolledWith(Mark):
    damage_dice: str


class AppliedDamage(Wounds):
    def damage_dice(self, table: Table, attackers: Sequence[Character]) -> Dice:
        armed = [attacker for attacker in attackers if not sheet_of(attacker).harmless]
        if not armed:
            raise Refusal(msg("no-damage-roll", name=attackers[0]))
        aimed = None if isinstance(table.command, Advance) else getattr(table.command, "target", None)
        targets = table.several(aimed) if aimed else []
        dice = damage.joint_damage(table, armed, targets[0] if len(targets) == 1 else None)
        table.mark(RolledWith(damage_dice=str(dice)))
        return dice

    def take_damage(self, table: Table, target: Character, damage: Damage) -> None:
        marked = (mark.damage_dice for mark in table.marked(RolledWith))
        written = next(marked, getattr(table.command, "amount", None))
        dice = parse(written) if isinstance(written, str) else None
        wounds.land(table, Blow(target, damage.amount, damage.tags, damage.source, dice))

    def hp_changed(self, table: Table, character: Character) -> None:
        wounds.hp_changed(character)

"""The creatures that spells call up. They roll the basic moves as a player character does."""

import itertools

from mcp_server.kit import Character, Option, in_language, msg
from mcp_server.rules.common.abilities import STATS
from mcp_server.rules.dungeon_world.combat.damage import base_damage
from mcp_server.rules.dungeon_world.content import terms
from mcp_server.rules.dungeon_world.content.format import Spell
from mcp_server.rules.dungeon_world.moves.attempt import Attempt
from mcp_server.rules.dungeon_world.sheet import RULES, sheet_of

USUAL_SCORE, GIFTED_SCORE = 13, 16  # +1 and +2.
HP_PER_LEVEL = 2
FIERCE_DIE = "1d8"


def call_up(attempt: Attempt, spell_id: str, spell: Spell) -> Character:
    table, caster = attempt.table, attempt.actor
    count = table.roll(caster, "dice", spell.gifts or "0", label=terms.of(spell_id, spell))
    options = [attempt.as_option(key, option) for key, option in spell.options.items()]
    gifts = table.ask(caster, "gifts", msg("dw-which-gifts"), options, picks=max(0, count)).choices
    scores = dict.fromkeys(STATS.ids, USUAL_SCORE)
    if "talent" in gifts:
        stats = [Option(id=stat, name=terms.stat(stat)) for stat in STATS.ids]
        scores[table.ask(caster, "talent", msg("dw-which-talent"), stats).choice] = GIFTED_SCORE
    hp = 1 + HP_PER_LEVEL * caster.level * ("durable" in gifts)
    kind = in_language(spell.summons, table.settings.language)
    names = (f"{kind} {number}" for number in itertools.count(1))
    servant = Character(
        id=table.next_character_id(),
        name=next(name for name in names if not table.roster.vocabulary.find(name)),
        kind="npc",
        rules=RULES,
        side=caster.side,
        hp=hp,
        max_hp=hp,
        damage=FIERCE_DIE if "fierce" in gifts else str(base_damage(table, caster, None)),
        scores=scores,
        tags=gifts,
    )
    sheet_of(servant).serves = spell_id
    table.enrol(servant)
    table.say(msg("dw-servant-appears", name=servant, hp=caster.own(hp)))
    return servant

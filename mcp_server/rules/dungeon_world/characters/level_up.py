"""Level Up, and what each new level brings."""

from mcp_server.kit import Character, Handle, Table, glossary, msg, public, term
from mcp_server.rules.common import rescue
from mcp_server.rules.common.abilities import STATS
from mcp_server.rules.dungeon_world.characters import learning
from mcp_server.rules.dungeon_world.characters.choosing import Candidate, Chooser
from mcp_server.rules.dungeon_world.content import library, terms
from mcp_server.rules.dungeon_world.moves.attempt import Attempt, not_triggered
from mcp_server.rules.dungeon_world.sheet import HIGHEST_LEVEL, class_of, modifier_of, score, sheet_of

HIGHEST_SCORE = 18
XP_OVER_LEVEL = 7


def xp_needed(character: Character) -> int:
    return character.level + XP_OVER_LEVEL


def may_level_up(character: Character) -> bool:
    has_xp = character.level < HIGHEST_LEVEL and character.xp >= xp_needed(character)
    return has_xp or sheet_of(character).advances_owed > 0


def level_up(attempt: Attempt) -> None:
    table, hero, command, sheet = attempt.table, attempt.actor, attempt.command, sheet_of(attempt.actor)
    if sheet.advances_owed:
        sheet.advances_owed -= 1
    elif hero.level >= HIGHEST_LEVEL:
        not_triggered(table, msg("dw-last-level", name=hero))
        return
    elif hero.xp < xp_needed(hero):
        xp, needed = hero.own(hero.xp), hero.own(xp_needed(hero))
        not_triggered(table, msg("dw-too-little-xp", name=hero, xp=xp, needed=needed))
        return
    else:
        hero.xp -= xp_needed(hero)
        hero.level += 1
    had, wrote = list(sheet.moves), list(sheet.spellbook)
    named = [*command.choices, *filter(None, [command.stat, command.spell])]
    chooser = Chooser(table, hero, named, asks=True)
    advance(chooser, hero.level - sheet.advances_owed)
    chooser.check_all_taken()
    for key in (key for key in sheet.moves if key not in had):
        move = library.move(table, key, sheet.class_id)
        table.say(
            msg("dw-learns-move", name=hero, move=Handle(terms.of(key, move)), gist=public(terms.gist(move)))
        )
    if new := [Handle(terms.move(table, key)) for key in sheet.spellbook if key not in wrote]:
        table.say(msg("dw-new-in-spellbook", spells=new))
    rescue.renew(table, hero)
    table.conclude("done")


def advance(chooser: Chooser, level: int, *, raises_score: bool = True) -> None:
    """What one new level brings: a move, a point on a score and, for a wizard, a spell."""
    writes_spells = "wizard" in sheet_of(chooser.character).casting
    if writes_spells and not chooser.asks:
        # A spell named for a new sheet is meant for the book, not for a move that was filled in.
        learning.write_spell(chooser, level)
    learning.learn_advanced_move(chooser, level)
    if raises_score:
        _raise_score(chooser)
    if writes_spells and chooser.asks:
        learning.write_spell(chooser, level)


def _raise_score(chooser: Chooser) -> None:
    hero, own = chooser.character, class_of(chooser.table, chooser.character)
    stats = dict.fromkeys([*(own.stats if own else ()), *STATS.ids])
    candidates = [_raised(hero, stat) for stat in stats if score(hero, stat) < HIGHEST_SCORE]
    for stat in chooser.take(candidates, msg("dw-ask-score", name=hero)):
        hero.scores[stat] = score(hero, stat) + 1
        if stat == "con":
            hero.max_hp, hero.hp = hero.max_hp + 1, hero.hp + (hero.hp > 0)


def _raised(hero: Character, stat: str) -> Candidate:
    new = score(hero, stat) + 1
    text = msg("dw-raised-score-phrase", score=hero.own(new), modifier=hero.own(modifier_of(new)))
    return Candidate(term("stat", stat), glossary("stat")[stat], text)


def owe_advances(table: Table, character: Character, old_level: int) -> None:
    """The narrator has set the level; Level Up makes up for it without XP."""
    sheet = sheet_of(character)
    if sheet.class_id:
        gained = min(character.level, HIGHEST_LEVEL) - min(old_level, HIGHEST_LEVEL)
        sheet.advances_owed = max(0, sheet.advances_owed + gained)
    if sheet.advances_owed:
        table.advise(msg("dw-advances-owed", name=character))

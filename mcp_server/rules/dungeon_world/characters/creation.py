"""New sheets: an adventurer from a class or without one, and whoever else is added."""

from mcp_server.kit import (
    Character,
    Handle,
    Joined,
    Message,
    Phrase,
    Refusal,
    Secret,
    Table,
    Vocabulary,
    glossary,
    msg,
    public,
)
from mcp_server.rules.common.abilities import STATS
from mcp_server.rules.common.fights.options import is_on
from mcp_server.rules.common.gear import supplies
from mcp_server.rules.dungeon_world import gear
from mcp_server.rules.dungeon_world.arguments import CLASS_KIT, NewAdventurer
from mcp_server.rules.dungeon_world.characters import (
    learning,
    level_up,
    opponents,
    repicking,
    showing,
    signature_weapon,
    starting_gear,
)
from mcp_server.rules.dungeon_world.characters.choosing import Candidate, Chooser, one_by_one
from mcp_server.rules.dungeon_world.content import library, terms
from mcp_server.rules.dungeon_world.content.format import CharacterClass
from mcp_server.rules.dungeon_world.followers import companion, making, signing_on
from mcp_server.rules.dungeon_world.magic import spellbook
from mcp_server.rules.dungeon_world.moves.situations import SITUATIONS
from mcp_server.rules.dungeon_world.sheet import HIGHEST_LEVEL, RULES, Rulings, assume_hp, score, sheet_of

SCORES = (16, 15, 13, 12, 9, 8)


def fill_sheet(table: Table, character: Character, new: NewAdventurer) -> None:
    sheet = sheet_of(character)
    sheet.bonds, sheet.coins = list(new.bonds), new.coins or 0
    if not character.leader and character.rules == RULES:
        signing_on.sign_on(table, character, new)
    if character.leader:
        new = making.take_words(table, character, new)
    if new.class_:
        _make_adventurer(table, character, new, library.class_named(table, new.class_))
    elif not character.is_pc:
        opponents.fill_sheet(table, character, new)
    elif new.picks:
        classes = [Handle(terms.of(key, each)) for key, each in library.all_classes(table).items()]
        raise Refusal(msg("dw-picks-need-class", classes=classes))
    elif character.rules == RULES:
        _make_classless(table, character, new)
    gear.tell_of_overload(table, character)


def _tell(table: Table, character: Character, event: Message) -> None:
    """What a new sheet got is told to those who may see the sheet."""
    table.say(event if character.is_open else Secret(event))


def _make_classless(table: Table, hero: Character, new: NewAdventurer) -> None:
    rulings, sheet_of(hero).race = table.numbers(Rulings), new.race
    assume_hp(hero, rulings.classless_hp + score(hero, "con"))
    _tell(
        table, hero, msg("dw-classless", name=hero, dice=public(hero.damage or f"d{rulings.classless_die}"))
    )
    if signing_on.kind_is_assumed(table, new):
        table.say(msg("dw-counts-as-player", name=hero))


def _make_adventurer(table: Table, hero: Character, new: NewAdventurer, class_id: str) -> None:
    sheet, own = sheet_of(hero), library.character_class(table, class_id)
    if new.level > HIGHEST_LEVEL:
        raise Refusal(msg("dw-level-too-high", limit=public(HIGHEST_LEVEL)))
    sheet.class_id, hero.level = class_id, 1
    if companion.MOVE in own.starting:
        new = making.await_companion(table, hero, making.companion_out_of_gear(table, hero, new))
    has_kit = new.gear is None or CLASS_KIT in new.picks
    picks = one_by_one(table, [pick for pick in new.picks if pick != CLASS_KIT])
    in_passing = _spells_in_passing(table, hero, class_id)
    picks += [name for names in in_passing.values() for name in names]
    chooser = Chooser(table, hero, list(picks), asks=False, equips=has_kit)
    derives_scores, given_hp = not hero.scores, (hero.hp, hero.max_hp)
    _assign_scores(hero, own)
    assume_hp(hero, own.hp + score(hero, "con"))
    if has_kit:
        sheet.coins = new.coins or own.coins
        chooser.likely = starting_gear.picks_among_gear(table, hero, own)
        if signature_weapon.MOVE in own.starting:
            chooser.likely = starting_gear.mark_signature(hero)
        starting_gear.hand_out(table, hero, own)
    sheet.race = _race(own, new, chooser)
    alignments = glossary("dw_alignment")
    known = [
        Candidate(terms.alignment(key), alignments.get(key, ())) for key in (*own.alignments, *alignments)
    ]
    sheet.alignment = chooser.take(known)[0]
    spells = library.names("spell", library.spells(table))
    wished = list(filter(None, map(spells.find, picks)))
    for move_id in (*own.starting, *filter(None, [own.races.get(sheet.race or "")])):
        learning.learn(chooser, move_id)
    for hero.level in range(2, new.level + 1):
        level_up.advance(chooser, hero.level, raises_score=derives_scores)
    for tradition in sheet.casting:
        ready = spellbook.fitting(
            table, hero, tradition, [*wished, *own.spells, *spellbook.known_spells(table, hero, tradition)]
        )
        spellbook.prepare(table, hero, tradition, ready)
        chooser.named = [name for name in chooser.named if spells.find(name) not in ready]
    repicking.take_gear(chooser)
    chooser.named = [name for name in chooser.named if not _has_anyway(table, hero, name)]
    _settle_spells_in_passing(chooser, in_passing)
    chooser.check_all_taken()
    if given_hp[1]:
        hero.hp, hero.max_hp = given_hp
    _tell_what_was_chosen(table, hero, own, chooser)
    if not has_kit:
        _tell_of_the_kit(table, hero, own)


def _spells_in_passing(table: Table, hero: Character, class_id: str) -> dict[str, list[str]]:
    """The tags and bare items that name spells of the class, as in "Bo, wizard, staff, Magic Missile"."""
    if not is_on(table, "common_sense"):
        return {}
    own = {key: spell for key, spell in library.spells(table).items() if class_id in spell.levels}
    bare = [*hero.tags, *(item.name for item in hero.gear if not (item.tags or item.damage))]
    said = {text: one_by_one(table, [text]) for text in bare if own}
    return {text: names for text, names in said.items() if all(map(library.names("spell", own).find, names))}


def _settle_spells_in_passing(chooser: Chooser, in_passing: dict[str, list[str]]) -> None:
    """One that found no place stays the tag or item that it was."""
    hero = chooser.character
    taken = [text for text, names in in_passing.items() if set(names).isdisjoint(chooser.named)]
    hero.tags = [tag for tag in hero.tags if tag not in taken]
    hero.gear = [item for item in hero.gear if item.name not in taken]
    chooser.named = [name for name in chooser.named if not any(name in each for each in in_passing.values())]


def _has_anyway(table: Table, hero: Character, pick: str) -> bool:
    """A starting move or a cantrip. A spell that is known and finds no room is named as unprepared."""
    sheet = sheet_of(hero)
    if library.names("move", library.moves(table, sheet.moves, sheet.class_id)).find(pick):
        return True
    spell = library.names("spell", library.spells(table)).find(pick)
    is_known = any(spell in spellbook.known_spells(table, hero, each) for each in sheet.casting)
    if is_known and spell not in sheet.ready_spells:
        table.only_note("picks", pick)
    return is_known


def _tell_of_the_kit(table: Table, hero: Character, own: CharacterClass) -> None:
    """What a sheet with gear of its own will miss."""
    lacking: list[Phrase] = [] if supplies.food(hero) else [terms.item(table, "dungeon_rations")]
    if own.coins and not sheet_of(hero).coins:
        lacking.append(msg("dw-coins-phrase", count=public(own.coins)))
    if lacking and hero.is_pc:
        table.advise(msg("dw-kit-left-out", name=hero, lacking=Joined(lacking)))


def _assign_scores(hero: Character, own: CharacterClass) -> None:
    spare = list(SCORES)
    for given in hero.scores.values():
        spare.remove(min(spare, key=lambda value: abs(value - given)))
    missing = [stat for stat in dict.fromkeys([*own.stats, *STATS.ids]) if stat not in hero.scores]
    scores = hero.scores | dict(zip(missing, spare, strict=True))
    hero.scores = {stat: scores[stat] for stat in STATS.ids}


def _race(own: CharacterClass, new: NewAdventurer, chooser: Chooser) -> str | None:
    names = {**dict.fromkeys(own.races, ()), **glossary("dw_race")}
    if new.race is None:
        usual = sorted(own.races, key=lambda key: key != "human")
        return next(iter(chooser.take([Candidate(terms.race(key), names[key]) for key in usual])), None)
    race = Vocabulary("race", names).find(new.race) or new.race
    if race not in own.races:
        event = msg("dw-no-race-move", race=terms.race(race), races=list(map(terms.race, own.races)))
        _tell(chooser.table, chooser.character, event)
    return race


def _tell_what_was_chosen(table: Table, hero: Character, own: CharacterClass, chooser: Chooser) -> None:
    sheet = sheet_of(hero)
    scores = Joined(
        [part for stat, value in hero.scores.items() for part in (terms.stat(stat), str(value))], " "
    )
    moves = [
        Handle(terms.of(key, move)) for key, move in library.moves(table, sheet.moves, sheet.class_id).items()
    ]
    _tell(table, hero, msg("dw-new-adventurer", name=hero, scores=scores, die=public(own.die), moves=moves))
    waiting = [Handle(terms.move(table, key)) for key in sheet.spellbook if key not in sheet.ready_spells]
    if waiting and "wizard" in sheet.casting:
        limit = public(spellbook.caster_level(hero, "wizard") + 1)
        _tell(table, hero, msg("dw-unprepared-spells", name=hero, limit=limit, spells=waiting))
    entries = getattr(table.command, "characters", [])
    has_follower = any(vars(each)["follows"] == hero.name for each in entries)
    # The companion's own sheet will say what it is like.
    replaced = sheet.picks.get(companion.MOVE, []) if has_follower else []
    if defaults := [Handle(each) for each in chooser.defaults if each.id not in replaced]:
        _tell(table, hero, msg("dw-chosen-for", name=hero, picks=defaults))
    if others := [Handle(each) for each in chooser.passed_over if not (replaced or sheet.awaited_companion)]:
        table.advise(msg("dw-other-picks", name=hero, picks=others))
    if companion.MOVE in sheet.moves and not (has_follower or sheet.awaited_companion):
        table.advise(msg("dw-companion-has-no-sheet", name=hero))
    if situations := [each for each in showing.situations(table, hero) if each.id in SITUATIONS.ids]:
        table.advise(msg("dw-situations-to-name", name=hero, situations=list(map(Handle, situations))))
    if not sheet.bonds:
        table.advise(msg("dw-ask-for-bonds"))

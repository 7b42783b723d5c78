"""What the things of these rules are called, and what `look_up` says about them."""

from collections.abc import Iterator
from typing import Any

from mcp_server.kit import (
    Book,
    Joined,
    Localised,
    Phrase,
    Secret,
    Table,
    Term,
    Topic,
    WordKind,
    glossary,
    in_language,
    msg,
    public,
    term,
)
from mcp_server.rules.common.abilities import STATS
from mcp_server.rules.common.catalogue import Catalogue
from mcp_server.rules.common.fights.conditions import GRAPPLED, GRAPPLING
from mcp_server.rules.common.gear.tags import tag_name
from mcp_server.rules.d20 import everyday, known_words, library
from mcp_server.rules.d20.arguments import SAVES, read_skills
from mcp_server.rules.d20.catalogue import (
    OPPONENT_SHELF,
    OWN_GEAR,
    PROFESSIONS,
    SKILLS,
    WEAPONS,
    Opponent,
    Skill,
    Spell,
    WeaponEntry,
    gear_names,
)
from mcp_server.rules.d20.characters.showing import skill_list
from mcp_server.rules.d20.health import damage_types
from mcp_server.rules.d20.health.body import Part
from mcp_server.rules.d20.health.conditions import COMMON, CONDITIONS, PRONE, SHAKEN, STUNNED
from mcp_server.rules.d20.sheet import numbers, sheet_of

_LISTS: dict[str, Catalogue[Any]] = {
    "weapons": WEAPONS,
    "skills": SKILLS,
    "professions": PROFESSIONS,
}


class D20Book(Book):
    def explain(self, table: Table, key: str) -> Phrase | None:
        spells = library.spells(table)
        return describe_spell(spells[key]) if key in spells else None

    def topics(self, table: Table) -> Iterator[Topic]:
        for key, text in _rules(table).items():
            yield _named("d20_topic", key, text)
        for key in (PRONE, SHAKEN, STUNNED, *COMMON):
            if key not in (GRAPPLED, GRAPPLING):
                yield _named("condition", key, CONDITIONS.kinds[key].explained)  # type: ignore[arg-type]
        yield from _mythos(table)
        for key in glossary("d20_location"):
            yield _named("d20_location", key, msg("d20-about-a-location", location=term("d20_location", key)))
        opponents, own_gear = OPPONENT_SHELF.of(table), OWN_GEAR.of(table)
        for key, gear in own_gear.items():
            facts = [
                gear.damage,
                gear.critical,
                gear.range and f"{gear.range:g} m",
                *map(tag_name, gear.tags),
            ]
            yield Topic(own_gear.term(key), Joined([each for each in facts if each]), gear.name)
        for key, listed in (_LISTS | {"opponents": opponents}).items():
            yield _named("d20_topic", key, Joined([listed.term(each) for each in listed]))
        carried = {
            item.name: everyday.weapon(item.name) for player in table.players() for item in player.gear
        }
        for key, weapon in WEAPONS.items():
            names = [name for name, its in carried.items() if its == key and everyday.is_read(table)]
            yield Topic(WEAPONS.term(key), _weapon(weapon), [*everyday.other_names(key), *names])
        for key, skill in SKILLS.items():
            yield Topic(SKILLS.term(key), _skill(table, key, skill), skill.name)
        for key, profession in PROFESSIONS.items():
            trained = msg("d20-about-a-profession", skills=[SKILLS.term(each) for each in profession.trained])
            yield Topic(PROFESSIONS.term(key), trained, profession.name)
        for key, opponent in opponents.items():
            yield Topic(opponents.term(key), _opponent(opponent), opponent.name, secret=True)

    def ready_opponent(self, table: Table, name: str) -> str | None:
        opponent = OPPONENT_SHELF.of(table).named(name)
        return in_language(opponent.name, table.settings.language) if opponent else None

    def roll_tag(self, table: Table, name: str) -> str | None:
        return SAVES.find(name) or SKILLS.find(name) or STATS.find(name)

    def knows(self, table: Table, kind: WordKind, word: str) -> bool:
        if kind == "damage" and damage_types.is_to_sanity([word]):
            return everyday.is_read(table) and not vars(table.command).get("heal")
        return known_words.knows(kind, word)

    def name_of(self, table: Table, key: str) -> Term | None:
        if key in SKILLS:
            return SKILLS.term(key)
        return term("d20_save", key) if key in SAVES.ids else None


def _named(kind: str, key: str, text: Phrase) -> Topic:
    return Topic(term(kind, key), text, glossary(kind)[key])


def _rules(table: Table) -> dict[str, Phrase]:
    figures = numbers(table)
    return {
        "actions": msg("d20-about-actions", defend=public(figures.defend_bonus)),
        "attack": msg("d20-about-attacks"),
        "called_shots": msg("d20-about-called-shots"),
        "dying": msg("d20-about-dying", dc=public(figures.first_aid_dc)),
        "massive_damage": msg("d20-about-massive-damage", monsters=public(figures.monster_massive_damage)),
        "drowning": msg("d20-about-drowning"),
        "sanity": msg("d20-about-sanity"),
        "checks": msg("d20-about-checks"),
        "prosthesis": msg("d20-about-prostheses"),
        "contests": msg("d20-about-contests", metres=public(figures.shove_metres)),
        "cover": msg("d20-about-cover", **{key: public(value) for key, value in figures.situations.items()}),
        "distance": msg("d20-about-distance", reach=public(figures.reach)),
        "things": msg(
            "d20-about-things", ac=public(figures.thing_ac), dice=public(figures.improvised_damage)
        ),
        "explosives": msg(
            "d20-about-explosives",
            ac=public(figures.thing_ac),
            dc=public(figures.default_dc),
            metres=public(figures.explosive_range),
            kinds=[
                Joined([term("d20_explosive", key), dice], " ") for key, dice in figures.explosives.items()
            ],
        ),
        "aiming": msg("d20-about-aiming", bonus=public(figures.aim_bonus)),
        "hazards": msg("d20-about-hazards"),
        "waiting": msg("d20-about-waiting"),
        "rest": msg("d20-about-rest", hours=public(figures.rest_hours)),
        "care": msg("d20-about-care"),
        "therapy": msg("d20-about-therapy"),
        "experience": msg("d20-about-experience"),
        "damage": msg("d20-about-damage-types"),
        "ability_damage": msg("d20-about-ability-damage"),
        "conditions": Joined([CONDITIONS.term(key) for key in (PRONE, SHAKEN, STUNNED, *COMMON)]),
    }


def _mythos(table: Table) -> Iterator[Topic]:
    """What a tome holds is for the GM, and a spell for those who know it."""
    tomes, spells = library.tomes(table), library.spells(table)
    known = {key for player in table.players() for key in sheet_of(player).spells}
    lists = [Secret(msg("d20-known-are", names=[each.term(key) for key in each])) for each in (tomes, spells)]
    yield _named("d20_topic", "tomes", Joined([msg("d20-about-tomes"), lists[0]], " "))
    yield _named("d20_topic", "spells", Joined([msg("d20-about-spells"), lists[1]], " "))
    for key, tome in tomes.items():
        facts = msg(
            "d20-tome-phrase", days=public(tome.days), sanity=public(tome.sanity), mythos=public(tome.mythos)
        )
        told = Joined([facts, *map(spells.term, tome.spells)], "; ")
        yield Topic(
            tomes.term(key),
            Joined([Localised(tome.text) if tome.text else None, told], " "),
            tome.name,
            secret=True,
        )
    for key, spell in spells.items():
        yield Topic(spells.term(key), describe_spell(spell), spell.name, secret=key not in known)


def describe_spell(spell: Spell) -> Phrase:
    facts: list[Phrase | None] = [
        term("d20_cost", spell.action),
        _figure("sanity", f"-{spell.sanity}"),
        *(Joined([term("stat", ability), f"-{dice}"], " ") for ability, dice in spell.cost.items()),
        spell.save and msg("d20-save-averts-phrase", save=term("d20_save", spell.save), dc=public(spell.dc)),
        spell.damage and _figure("damage", spell.damage),
        spell.heal and Joined([term("roll", "healing"), spell.heal], " "),
    ]
    if spell.condition:
        condition = CONDITIONS.term(CONDITIONS.find(spell.condition) or spell.condition)
        facts.append(Joined([condition, _figure("rounds", spell.rounds)]))
    return Joined([Localised(spell.text) if spell.text else None, Joined(facts, "; ")], " ")


def _weapon(weapon: WeaponEntry) -> Phrase:
    reach = msg("d20-range-increment-phrase", metres=public(weapon.range)) if weapon.range else None
    return Joined(
        ["/".join([weapon.damage, *weapon.further]), weapon.critical, reach, *map(tag_name, weapon.tags)]
    )


def _skill(table: Table, key: str, skill: Skill) -> Phrase:
    ability = term("stat", skill.ability) if skill.ability else public("-")
    facts, dc = (
        msg("d20-about-a-skill", ability=ability, action=term("d20_cost", skill.action)),
        public(numbers(table).first_aid_dc),
    )
    points = public(numbers(table).dressing_hp if everyday.is_read(table) else 0)
    uses = {
        "heal": msg("d20-about-heal", dc=dc, points=points),
        "psychoanalysis": msg("d20-about-psychoanalysis", dc=dc),
    }
    return Joined([facts, uses.get(key)], " ")


def _opponent(opponent: Opponent) -> Phrase:
    given = opponent.d20
    figures: dict[str, Phrase] = {field: str(value) for field, value in given.given().items()}
    if given.skills:
        figures["skills"] = skill_list(
            {SKILLS.names.find(name) or name: total for name, total in read_skills(given.skills).items()}
        )
    if given.lacks:
        figures["lacks"] = Joined([Part.read(part).term for part in given.lacks])
    if given.focus:
        figures["focus"] = term("d20_focus", given.focus)
    facts = [
        _figure("level", str(opponent.level)),
        _figure("hp", str(opponent.hp)),
        *map(tag_name, opponent.tags),
        *(Joined([Localised(gear_names(item.name)), item.damage], " ") for item in opponent.gear),
        *(_figure(*each) for each in figures.items()),
    ]
    return Joined([Localised(opponent.text), Joined(facts, "; ")], " ")


def _figure(field: str, value: Phrase) -> Phrase:
    return Joined([term("field", field), value], " ")

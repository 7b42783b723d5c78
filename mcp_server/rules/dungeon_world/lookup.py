"""What `look_up` says about moves, classes, spells, gear, monsters and rules."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import get_args

from mcp_server.kit import (
    LANGUAGES,
    Handle,
    Joined,
    Localised,
    Phrase,
    Table,
    Term,
    Topic,
    glossary,
    msg,
    parse,
    public,
    term,
)
from mcp_server.rules.common.abilities import STATS
from mcp_server.rules.common.counted_names import split_count, with_count
from mcp_server.rules.dungeon_world.content import library, terms
from mcp_server.rules.dungeon_world.content.format import (
    Book,
    CharacterClass,
    Choices,
    Effect,
    Gear,
    Move,
    Spell,
)
from mcp_server.rules.dungeon_world.content.texts import worded
from mcp_server.rules.dungeon_world.moves.gm_moves import gm_moves
from mcp_server.rules.dungeon_world.moves.situations import SITUATIONS
from mcp_server.rules.dungeon_world.world import front_topics
from mcp_server.rules.dungeon_world.world.steadings.topics import topics as steading_topics

TIER_LABELS = {"hit": "7+", "full": "10+", "partial": "7-9", "miss": "6-", "done": "→"}
SELF_EXPLAINING = {"text", "name", "tags", "perks", "among", "chooser"}
NAMED_BY = {
    "condition": "condition", "suffer": "condition", "move": "roll", "situation": "situation",
    "until": "until", "to": "dw_effect",
}  # fmt: skip
"""The fields of an effect that hold an id, with its kind in the glossary."""
WEAPON_TAGS = {"hand", "close", "reach", "near"}
PACK_TABLES = {f"{name}.ID": get_args(field.annotation)[1] for name, field in Book.model_fields.items()}


def topics(table: Table) -> Iterator[Topic]:
    yield from _lists(table)
    for key, move in library.all_moves(table).items():
        yield Topic(terms.of(key, move), _move(table, move), move.name)
    yield from _rules()
    for key, each in library.all_classes(table).items():
        yield Topic(terms.of(key, each), _class(table, each), each.name)
    for key, spell in library.spells(table).items():
        yield Topic(terms.of(key, spell), _spell(table, spell), spell.name)
    query = getattr(table.command, "query", "")
    asked_for = library.gear_named(table, query)
    for key, item in library.gear(table).items():
        names = (*item.name, *glossary("dw_also_called").get(key, ()), *[query] * (item is asked_for))
        yield Topic(terms.of(key, item), _gear(item), names)
    for key, condition in library.conditions(table).items():
        if condition.text:
            yield Topic(terms.of(key, condition), worded(condition.text), condition.name)
    yield from _monsters(query)
    yield from front_topics.topics(table)
    yield from steading_topics(table)


def explain(table: Table, key: str) -> Phrase | None:
    move = library.find_move(table, key)
    return _move(table, move) if move else None


def _topic(key: str, text: Phrase) -> Topic:
    return Topic(term("dw_topic", key), text, glossary("dw_topic")[key])


def _rules() -> Iterator[Topic]:
    yield _topic("hold", msg("dw-about-hold"))
    yield _topic("forward", msg("dw-about-forward"))
    yield _topic("damage", msg("dw-about-damage"))
    yield _topic("knocking_out", msg("dw-about-knocking-out"))
    yield _topic("travel", msg("dw-about-travel"))
    yield _topic("dying", msg("dw-about-dying"))
    yield _topic("tags", msg("dw-about-tags"))
    yield _topic("treasure", msg("dw-about-treasure"))
    yield _topic("dungeon_moves", msg("dw-about-dungeon-moves"))
    yield _topic("custom_moves", msg("dw-about-custom-moves"))


def _lists(table: Table) -> Iterator[Topic]:
    spells, catalogue = library.spells(table), library.gear(table)
    yield _topic("moves", _moves(table, library.common_moves(table)))
    yield _topic("classes", _handles(terms.of(*each) for each in library.all_classes(table).items()))
    yield _topic("situations", _handles(map(terms.situation, SITUATIONS.ids)))
    weakening = ((key, each) for key, each in library.conditions(table).items() if each.debility)
    debilities = [
        Joined([terms.of(key, each), terms.stat(each.debility or "")], " ") for key, each in weakening
    ]
    yield _topic("debilities", msg("dw-about-debilities", debilities=debilities))
    yield _topic("gm_moves", Joined(gm_moves(), "; "))
    for tradition in ("cleric", "wizard"):
        levels = sorted((s.levels[tradition], key) for key, s in spells.items() if tradition in s.levels)
        listed = [_numbered(terms.of(key, spells[key]), level) for level, key in levels]
        yield _topic(f"{tradition}_spells", Joined(listed))
    yield _topic("magic_items", _handles(map(catalogue.term, library.book("magic_items").gear)))
    for topic, is_weapon in (("weapons", True), ("gear", False)):
        priced = [
            _numbered(terms.of(key, item), item.coins)
            for key, item in catalogue.items()
            if item.coins is not None and WEAPON_TAGS.isdisjoint(item.tags) != is_weapon
        ]
        yield _topic(topic, Joined(priced))


def _handles(listed: Iterable[Term]) -> Joined:
    return Joined(list(map(Handle, listed)))


def _moves(table: Table, ids: Iterable[str]) -> Joined:
    return _handles(terms.move(table, key) for key in ids)


def _numbered(what: Term, number: int) -> Joined:
    return Joined([Handle(what), str(number)], " ")


def _move(table: Table, move: Move) -> Phrase:
    parts: list[Phrase] = [worded(move.trigger), worded(move.text)]
    if move.roll == "nothing":
        parts.append(msg("dw-move-plain-roll"))
    elif move.roll:
        added = terms.stat(move.roll) if move.roll in STATS.ids else term("dw_effect", move.roll)
        parts.append(msg("dw-move-roll", added=added))
    for key, label in TIER_LABELS.items():
        if tier := getattr(move, key):
            parts += [label, _effect(table, tier)]
    if move.options:
        parts.append(msg("moves-options-phrase", options=_options(move.options)))
    if move.spend:
        parts.append(msg("moves-hold-buys-phrase", options=_options(move.spend)))
    if needed := move.requires or move.replaces:
        parts.append(msg("dw-move-needs", move=Handle(terms.move(table, needed))))
    if tags := sorted({tag for perk in move.perks for tag in perk.when if tag in SITUATIONS.ids}):
        parts.append(msg("dw-move-situations", situations=_handles(map(terms.situation, tags))))
    return Joined(parts, " ")


def _options(options: Choices) -> Joined:
    return Joined([Joined([Handle(terms.of(k, o)), worded(o.text)], ": ") for k, o in options.items()], " | ")


def _effect(table: Table, effect: Effect) -> Phrase:
    fields = effect.model_dump(exclude_defaults=True, exclude=SELF_EXPLAINING)
    parts = [
        Joined([term("dw_effect", key), _value(table, key, value)], " ") for key, value in fields.items()
    ]
    return Joined([worded(effect.text), Joined(["[", Joined(parts), "]"], "") if parts else ""], " ")


def _value(table: Table, field: str, value: str | int | tuple[str, ...]) -> Phrase:
    if value is True or value == "0":
        return ""
    if isinstance(value, tuple):
        counted = map(split_count, value)
        return Joined([with_count(count or 1, terms.item(table, name)) for count, name in counted])
    if isinstance(value, int):
        return str(value)
    if field in NAMED_BY:
        return table.name_of(NAMED_BY[field], value)
    dice = parse(value)
    return Joined([str(replace(dice, tags=())), *map(terms.tag, dice.tags)], " ")


def _spell(table: Table, spell: Spell) -> Phrase:
    levels = [Joined([terms.character_class(table, key), str(n)], " ") for key, n in spell.levels.items()]
    cost = msg("dw-spell-burdens") if spell.penalty else ""
    return Joined([Joined(["(", Joined(levels), ")"], ""), _move(table, spell), cost], " ")


def _class(table: Table, each: CharacterClass) -> Phrase:
    races = [Joined([terms.race(race), _moves(table, [move])], ": ") for race, move in each.races.items()]
    return msg(
        "dw-about-class",
        hp=public(each.hp),
        die=public(each.die),
        load=public(each.load),
        races=races,
        alignments=list(map(terms.alignment, each.alignments)),
        starting=_moves(table, each.starting),
        advanced=_moves(table, (*each.first_advance, *each.advanced)),
        master=_moves(table, each.master),
    )


def _gear(item: Gear) -> Phrase:
    facts: list[Phrase] = list(map(terms.tag, item.tags))
    if item.coins is not None:
        facts.append(msg("dw-price-phrase", coins=public(item.coins), haggles=public(item.haggle)))
    return Joined([Joined([Joined(facts), "."], "") if facts else "", worded(item.text)], " ")


def _monsters(query: str) -> Iterator[Topic]:
    from mcp_server.rules.dungeon_world.monsters.roster import ROSTER, monster_names
    from mcp_server.rules.dungeon_world.monsters.tags import tag_term

    settings = []
    for key in glossary("dw_setting"):
        names = Localised(tuple(", ".join(monster_names(language, key)) for language in LANGUAGES))
        settings.append(Joined([term("dw_setting", key), ": ", names, "."], ""))
    yield _topic("opponents", Joined(settings, " "))
    asked_for = ROSTER.find(query)
    for key, monster in sorted(ROSTER.items()):
        attack = [Localised(monster.attack), monster.damage, *map(tag_term, monster.attack_tags)]
        text = msg(
            "dw-about-monster",
            tags=Joined([*map(tag_term, monster.tags), *map(Localised, monster.qualities)]),
            hp=public(monster.hp or "-"),
            armor=public(monster.armor),
            attack=Joined(attack) if monster.damage or monster.attack_tags else msg("moves-none-phrase"),
            instinct=Localised(monster.instinct),
            moves=Joined(list(map(Localised, monster.moves)), "; "),
        )
        aliases = (*monster.name[:2], query) if key == asked_for else monster.name[:2]
        yield Topic(ROSTER.term(key), text, aliases, secret=True)

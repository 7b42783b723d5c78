"""Which spells a caster knows, at what level, and preparing them."""

from collections.abc import Sequence

from mcp_server.kit import Character, Handle, Joined, Message, Offer, Refusal, Table, msg, public
from mcp_server.rules.common.moves.texts import or_none
from mcp_server.rules.dungeon_world.content import library, terms
from mcp_server.rules.dungeon_world.moves import durations, offer_parts, perks
from mcp_server.rules.dungeon_world.moves.attempt import Attempt
from mcp_server.rules.dungeon_world.moves.handlers import Handlers
from mcp_server.rules.dungeon_world.sheet import moves_of, sheet_of

CASTING_STATS = {"cleric": "wis", "wizard": "int"}
PREPARING_MOVES = {"cleric": "commune", "wizard": "prepare_spells"}


def caster_level(character: Character, tradition: str) -> int:
    return max(1, character.level - sheet_of(character).casting[tradition].behind)


def printed_level(table: Table, spell_id: str, tradition: str) -> int:
    levels = library.spells(table)[spell_id].levels
    return levels.get(tradition, min(levels.values()))


def _learnt(table: Table, character: Character, how: str) -> list[str]:
    picks = sheet_of(character).picks
    moves = moves_of(table, character)
    return [spell for key, move in moves.items() if move.learns == how for spell in picks.get(key, ())]


def known_spells(table: Table, character: Character, tradition: str) -> dict[str, int]:
    """Each with the level at which it is prepared; 0 is free."""
    listed = {
        key: spell.levels[tradition]
        for key, spell in library.spells(table).items()
        if tradition in spell.levels
    }
    ids = [key for key, level in listed.items() if tradition == "cleric" or level == 0]
    ids += [
        *(sheet_of(character).spellbook if tradition == "wizard" else ()),
        *_learnt(table, character, "spell"),
    ]
    cheaper = _learnt(table, character, "cheaper_spell")
    known = {key: max(0, printed_level(table, key, tradition) - (key in cheaper)) for key in ids}
    return known | {perk.rote: 0 for _, perk in perks.all_perks(table, character) if perk.rote}


def _possible(table: Table, character: Character, tradition: str) -> Joined | Message:
    known, level = known_spells(table, character, tradition), caster_level(character, tradition)
    return or_none(
        [
            msg("dw-spell-and-level-phrase", spell=Handle(terms.move(table, key)), level=public(cost))
            for key, cost in known.items()
            if 0 < cost <= level
        ]
    )


def prepare(table: Table, character: Character, tradition: str, wanted: Sequence[str]) -> None:
    known, level = known_spells(table, character, tradition), caster_level(character, tradition)
    if barred := [key for key in wanted if known.get(key, level + 1) > level]:
        spell, possible = terms.move(table, barred[0]), _possible(table, character, tradition)
        raise Refusal(msg("dw-cannot-prepare", name=character, spell=spell, spells=possible))
    if (total := sum(known[key] for key in wanted)) > level + 1:
        possible = _possible(table, character, tradition)
        table.overrule(
            msg("dw-too-many-levels", total=public(total), limit=public(level + 1), spells=possible)
        )
    casting = sheet_of(character).casting[tradition]
    casting.prepared = [key for key in wanted if known[key]]
    casting.forgotten = []
    casting.rotes = [key for key, cost in known.items() if cost == 0]


def fitting(table: Table, character: Character, tradition: str, wanted: Sequence[str]) -> list[str]:
    """As many of the spells, in order, as the budget allows."""
    known, level = known_spells(table, character, tradition), caster_level(character, tradition)
    chosen: list[str] = []
    for key in dict.fromkeys(wanted):
        if 0 < known.get(key, 0) <= min(level, level + 1 - sum(known[other] for other in chosen)):
            chosen.append(key)
    return chosen


def ready_spells(caster: Character) -> dict[str, str]:
    """Each with the tradition in which it is prepared."""
    casting = sheet_of(caster).casting
    return {key: tradition for tradition, each in casting.items() for key in (*each.prepared, *each.rotes)}


def prepared_spell(attempt: Attempt, name: str | None) -> tuple[str, str]:
    """The spell's id and its tradition."""
    table, ready = attempt.table, ready_spells(attempt.actor)

    def listed() -> Joined | Message:
        return or_none([Handle(terms.move(table, key)) for key in ready])

    if name is None:
        raise Refusal(msg("dw-give-spell", spells=listed()))
    known = library.names("spell", library.spells(table))
    near = [key for key in known.matches(name) if key in ready]
    spell_id = near[0] if len(near) == 1 else known.resolve(name)
    if spell_id not in ready:
        table.overrule(msg("dw-not-prepared", spell=terms.move(table, spell_id), spells=listed()))
    return spell_id, ready.get(spell_id) or next(iter(sheet_of(attempt.actor).casting), "wizard")


def forget(caster: Character, spell_id: str, tradition: str) -> None:
    casting = sheet_of(caster).casting.get(tradition)
    if casting and spell_id in casting.prepared:
        casting.prepared.remove(spell_id)
        casting.forgotten.append(spell_id)
    elif casting and spell_id in casting.rotes:
        casting.rotes.remove(spell_id)


def _as_before(table: Table, caster: Character, tradition: str) -> list[str]:
    casting = sheet_of(caster).casting.get(tradition)
    return fitting(table, caster, tradition, [*casting.prepared, *casting.forgotten]) if casting else []


def _commune(attempt: Attempt) -> None:
    """Also Prepare Spells: a caster of one tradition may call it by either name."""
    table, actor, sheet = attempt.table, attempt.actor, sheet_of(attempt.actor)
    tradition = attempt.move.casts or ""
    if tradition not in sheet.casting:
        raise Refusal(msg("dw-casts-no-spells", name=actor))
    spells = library.names("spell", library.spells(table))
    wanted = [
        spells.resolve(name) for name in (*attempt.command.choices, *filter(None, [attempt.command.spell]))
    ]
    is_named = bool(wanted)
    if not wanted and (wanted := _as_before(table, actor, tradition)):
        table.say(msg("dw-same-spells", spells=[terms.move(table, key) for key in wanted]))
    if not wanted:
        limit = public(caster_level(actor, tradition) + 1)
        raise Refusal(msg("dw-give-spells", limit=limit, spells=_possible(table, actor, tradition)))
    had = ready_spells(actor)
    prepare(table, actor, tradition, wanted)
    if is_named and had == ready_spells(actor):  # No change of the sheet would list them.
        table.say(msg("dw-same-spells", spells=[terms.move(table, key) for key in had]))
    durations.end_cast_spells(table, actor, "prepare")
    for key, perk in attempt.perks():
        if perk.hold and attempt.move_id in perk.on:
            durations.set_hold(table, actor, key, table.roll(actor, "hold", perk.hold))
    table.conclude("done")


def _offers(attempt: Attempt) -> list[Offer]:
    has_any = _as_before(attempt.table, attempt.actor, attempt.move.casts or "")
    return offer_parts.as_it_is(attempt) if has_any else []


Handlers(rule=_commune, offers=_offers, leaves_post=True).register(*PREPARING_MOVES.values())

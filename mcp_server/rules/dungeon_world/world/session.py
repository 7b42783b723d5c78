"""End of Session, and the level that its XP buys."""

import re

from mcp_server.kit import Character, Joined, Offer, Option, Refusal, Table, msg, public
from mcp_server.rules.dungeon_world.characters.level_up import level_up, may_level_up
from mcp_server.rules.dungeon_world.content import terms
from mcp_server.rules.dungeon_world.content.texts import worded
from mcp_server.rules.dungeon_world.moves import offer_parts
from mcp_server.rules.dungeon_world.moves.attempt import Attempt
from mcp_server.rules.dungeon_world.moves.handlers import Handlers
from mcp_server.rules.dungeon_world.sheet import bonds_with, class_of, sheet_of
from mcp_server.rules.dungeon_world.world.party import ask_the_table, labelled, offer_levels
from mcp_server.rules.dungeon_world.world.steadings.changes import between_adventures
from mcp_server.story.notes import is_summed_up

FEATS = ("discovery", "enemy", "treasure")


def _ask_what_was_earned(attempt: Attempt) -> list[str]:
    table, known = attempt.table, attempt.move.options
    options = [attempt.as_option(key, known[key]) for key in FEATS]
    for hero in (member for member in attempt.party if member.is_pc):
        own = class_of(table, hero)
        creed = own.alignments.get(sheet_of(hero).alignment or "", ()) if own else ()
        name = Joined([terms.of("alignment", known["alignment"]), hero.name], ": ")
        text = worded(creed or known["alignment"].text)
        options.append(Option(id=f"alignment: {hero.name}", name=name, text=text))
        options += [
            Option(
                id=f"bond: {hero.name} with {partner.name}",
                name=msg("dw-bond-phrase", name=hero, partner=partner),
                text=msg("dw-resolves-bond-phrase", bond=public(bonds[0])),
            )
            for partner in table.players()
            if partner is not hero and (bonds := bonds_with(table, hero, partner))
        ]
    return ask_the_table(attempt, "earned", msg("dw-what-was-earned"), options, len(options))


def _end_of_session(attempt: Attempt) -> None:
    table, party = attempt.table, attempt.party
    given = labelled(attempt, attempt.command.choices or _ask_what_was_earned(attempt))
    earned: set[tuple[str, str]] = set()
    for reason, rest in (entry for entry in given if entry[0] != "none"):
        if reason == "bond":
            name, *partner = re.split(r" with | mit |\s*(?:->|>|/|:)\s*", rest, maxsplit=1)
            hero = table.character(name) if name or len(party) > 1 else party[0]
            if (hero.id, reason) not in earned:
                _resolve_bond(table, hero, table.character(partner[0]) if partner else None)
            earners = [hero]
        else:
            earners = table.several(rest) if reason == "alignment" and rest else party
        earned |= {(each.id, reason) for each in earners if each.is_pc}
    for character_id, _ in earned:
        table.by_id(character_id).xp += 1
    offer_levels(attempt)
    between_adventures(table)
    if not is_summed_up(table):
        table.advise(msg("ask-for-a-summary"))
    table.conclude("done")


def _resolve_bond(table: Table, hero: Character, partner: Character | None) -> None:
    bonds = sheet_of(hero).bonds
    fitting = bonds_with(table, hero, partner) if partner else list(bonds)
    if bonds and (not fitting or (partner is None and len(fitting) > 1)):
        raise Refusal(msg("dw-which-bond", name=hero, bonds=hero.own(Joined(bonds, "; "))))
    if fitting:
        bonds.remove(fitting[0])
        table.say(msg("dw-bond-resolved", name=hero, bond=hero.own(fitting[0])))
    table.advise(msg("dw-new-bond", name=hero))


def _offer_level(attempt: Attempt) -> list[Offer]:
    return offer_parts.as_it_is(attempt) if may_level_up(attempt.actor) else []


Handlers(rule=_end_of_session, of_the_party=True, for_the_fallen=True, gm_only=True).register(
    "end_of_session"
)
Handlers(rule=level_up, offers=_offer_level, leaves_post=True).register("level_up")

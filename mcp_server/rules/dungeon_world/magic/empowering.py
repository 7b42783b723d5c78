"""Strengthening a spell that was cast with a 10+."""

from mcp_server.kit import Aside, Handle, Joined, Refusal, Vocabulary, glossary, msg, term
from mcp_server.rules.common.moves import offering
from mcp_server.rules.dungeon_world.content import library, terms
from mcp_server.rules.dungeon_world.content.format import Move
from mcp_server.rules.dungeon_world.moves.attempt import Attempt, LateChoices
from mcp_server.rules.dungeon_world.moves.ids import CAST
from mcp_server.rules.dungeon_world.moves.rolling import TIERS, open_roll
from mcp_server.rules.dungeon_world.sheet import moves_of

KIND = "dw_empowerment"


def is_granted_by(move: Move) -> bool:
    return any(perk.knack in ("empowers_double", "empowers_maximum") for perk in move.perks)


def gains(attempt: Attempt) -> dict[str, tuple[str, ...]]:
    """What the caster may choose, with its names."""
    own = {"double_effect": attempt.has("empowers_double"), "maximize": attempt.has("empowers_maximum")}
    keys = [key for key, has in own.items() if has]
    return {key: glossary(KIND)[key] for key in (*keys, "double_targets")} if keys else {}


def is_free(attempt: Attempt) -> bool:
    return attempt.is_great and attempt.has("empowers_freely")


def _listed(attempt: Attempt) -> Joined:
    return Joined([Handle(term(KIND, key)) for key in gains(attempt)], " | ")


def offer(attempt: Attempt) -> None:
    table, caster = attempt.table, attempt.actor
    move_id = next((key for key, move in moves_of(table, caster).items() if is_granted_by(move)), None)
    for key in gains(attempt) if move_id else ():
        assert move_id is not None
        found = offering.to_choose(caster, move_id, "boost", term(KIND, key), choices=[key])
        found.cost = "" if is_free(attempt) else msg("dw-cost-of-casting-phrase")
        found.prompt = msg(
            "dw-may-empower", move=Handle(terms.move(table, move_id)), options=_listed(attempt)
        )
        table.offer(found)


def route(attempt: Attempt) -> Aside:
    if open_roll(attempt, CAST).total < dict(TIERS)["full"]:
        raise Refusal(msg("dw-empower-needs-full"))
    costs, own = library.move(attempt.table, CAST).options, gains(attempt)
    known = Vocabulary("option", {**own, **{key: option.name for key, option in costs.items()}})
    choices = [known.resolve(choice) for choice in attempt.command.choices]
    if not set(choices) & set(own):
        raise Refusal(msg("dw-give-choices", options=_listed(attempt)))
    return Aside(LateChoices(actor=attempt.actor.id, late=choices))

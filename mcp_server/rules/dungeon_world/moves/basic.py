"""The basic moves that need a little more than their data."""

from mcp_server.kit import Item, Phrase, fold, msg, words
from mcp_server.rules.dungeon_world.moves.attempt import Attempt
from mcp_server.rules.dungeon_world.moves.handlers import Handlers
from mcp_server.rules.dungeon_world.moves.situations import situation_id

SPARES = ("spares", "erspart")
CLIMBING_STEMS = ("climb", "kletter")


def _spared_by(item: Item) -> set[str]:
    spared = {situation_id(" ".join(words(tag)[1:])) for tag in item.tags if words(tag)[0] in SPARES}
    if any(stem in fold(label) for label in (item.name, *item.tags) for stem in CLIMBING_STEMS):
        spared.add("climbing")
    return spared


def _no_danger(attempt: Attempt) -> Phrase | None:
    attempt.situation.asked.add("climbing")
    item = next((item for item in attempt.actor.gear if attempt.situation & _spared_by(item)), None)
    return msg("dw-no-danger", item=item) if item else None


def _shake_off_stun(attempt: Attempt, tier: str) -> None:
    if tier != "miss":
        attempt.actor.end_condition("staggered")


def _moves_only_npcs(attempt: Attempt) -> Phrase | None:
    return msg("dw-parley-with-player") if any(each.is_pc for each in attempt.targets) else None


Handlers(objection=_no_danger, after_tier=_shake_off_stun, while_staggered=True, is_fixed=True).register(
    "defy_danger"
)
Handlers(objection=_moves_only_npcs).register("parley")
Handlers(for_npcs=True, gm_only=True, is_fixed=True).register("deal_damage")

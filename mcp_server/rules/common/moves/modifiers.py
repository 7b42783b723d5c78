"""Forward and ongoing: who gets them from an effect, and what ends them."""

from collections.abc import Collection

from mcp_server.kernel import Character, Modifier
from mcp_server.kernel.names import slug
from mcp_server.rules.common.moves.format import CoreEffect
from mcp_server.rules.common.moves.making import AnyMaking

MOST_MODIFIERS = 60
BATTLE = ("battle", "fight", "combat", "Kampf", "Kampfes", "Kampfende")


def receivers(making: AnyMaking, effect: CoreEffect) -> list[Character]:
    actor = making.actor
    if effect.to in ("party", "others"):
        party = making.allies or [each for each in making.table.players() if each.status != "dead"]
        return [each for each in party if each is not actor] + ([actor] if effect.to == "party" else [])
    return {"target": making.targets, "ally": making.allies}.get(effect.to) or [actor]


def foe_against(making: AnyMaking, receiver: Character, effect: CoreEffect) -> str | None:
    """The id of the one foe against whom the effect counts, if it is so tied."""
    foes = [foe for foe in making.foes if foe is not receiver]
    return foes[0].id if effect.against and foes else None


def grant(
    receiver: Character,
    effect: CoreEffect,
    source: str,
    *,
    move: str | None,
    foe_id: str | None,
    situation: str | None,
    factor: int = 1,
) -> None:
    """One move's modifier does not stack with itself."""
    forward = Modifier(
        kind="forward",
        value=effect.forward * factor,
        source=source,
        move=move,
        target=foe_id,
        situation=situation,
        until=effect.until,
    )
    ongoing = forward.model_copy(update={"kind": "ongoing", "value": effect.ongoing * factor})
    receiver.modifiers += [m for m in (forward, ongoing) if m.value and m not in receiver.modifiers]
    del receiver.modifiers[:-MOST_MODIFIERS]


def end_modifiers(character: Character, event: Collection[str]) -> None:
    """Those whose `until` has one of the event's names in it, as "the next commune" has."""
    names = [f"_{slug(name)}_" for name in event]
    character.modifiers = [
        m
        for m in character.modifiers
        if not (m.until and any(name in f"_{slug(m.until)}_" for name in names))
    ]

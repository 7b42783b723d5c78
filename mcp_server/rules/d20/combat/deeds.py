"""What a call means to do, where it says so in `name` or `weapon` and not in `roll`."""

import re
from contextlib import suppress

from mcp_server.kit import Character, Refusal, Table, fold
from mcp_server.rules.common.fights import attempts
from mcp_server.rules.common.gear import consumables
from mcp_server.rules.d20 import everyday
from mcp_server.rules.d20.arguments import CONTESTS, RollD20
from mcp_server.rules.d20.combat import wrestling
from mcp_server.rules.d20.combat.fight import is_decided
from mcp_server.rules.d20.combat.simple_actions import PLAIN

_PLAIN = (*PLAIN, "move")
_OWN_IDS = {"stand_up": "stand"}
_NEED_SOMEONE = (*CONTESTS, "disarm", "shield")
_WITHIN_A_NAME = {
    "reload": re.compile(r"\b(reload|nachladen|lädt\b.*\bnach)\b", re.IGNORECASE),
    "drink": re.compile(r"^(drinks?|quaffs?)\b|\btrink(en|t)\b", re.IGNORECASE),
    "take_cover": re.compile(
        r"^(takes?|(dives?|ducks?|runs?) (for|into|behind)) cover\b|\bin deckung\b", re.IGNORECASE
    ),
    "ready": re.compile(r"^(ready|readies|aktion vorbereiten)\b", re.IGNORECASE),
}


def within(name: str) -> str | None:
    return next((deed for deed, found in _WITHIN_A_NAME.items() if found.search(name)), None)


def meant(table: Table, command: RollD20) -> str:
    """Only peeks: a `name` that means nothing here is still to be noted."""
    name, weapon = vars(command)["name"], vars(command)["weapon"]
    if command.roll == "attack":
        tried = attempts.named(weapon) or (None if weapon else attempts.named(name))
        return (
            tried if tried in (*CONTESTS, "disarm") and not _is_carried(table, command, weapon) else "attack"
        )
    if command.roll not in _PLAIN or not name:
        return command.roll
    tried = attempts.named(name) or within(name)
    if tried and not _can_be_meant(table, command, tried):
        return command.roll
    # "use" and "load" alone may as well be a lever and a crate, and what is picked up may be on no sheet.
    is_vague = fold(name) in ("use", "benutzen", "load", "laden") or tried == "pick_up"
    return _OWN_IDS.get(tried, tried) if tried and not is_vague else command.roll


def _can_be_meant(table: Table, command: RollD20, tried: str) -> bool:
    """Pushing a door or drinking whisky stays a plain action."""
    actors, target = table.several(command.actor), vars(command)["target"]
    if tried in _NEED_SOMEONE:
        return bool(target and (table.roster.vocabulary.matches(target) or everyday.someone(table, target)))
    if tried == "drink":
        return any(_remedy_named(table, actor, vars(command)["name"]) for actor in actors)
    if tried == "escape":
        return any(map(wrestling.is_held, actors))
    return tried != "rest" or (
        table.scene.rules is not None and not any(is_decided(table, a) for a in actors)
    )


def _remedy_named(table: Table, actor: Character, name: str) -> str | None:
    what = None if attempts.named(name) else _WITHIN_A_NAME["drink"].sub("", name).strip()
    with suppress(Refusal):
        return consumables.find(table, actor, what or None).name
    return None


def _is_carried(table: Table, command: RollD20, weapon: str | None) -> bool:
    return bool(weapon) and any(actor.carried().find(weapon or "") for actor in table.several(command.actor))


def spelt_out(table: Table, command: RollD20) -> RollD20:
    """The same call with its deed in `roll`."""
    deed = meant(table, command)
    if deed == command.roll:
        return command
    said_in = "weapon" if command.roll == "attack" and attempts.named(vars(command)["weapon"]) else "name"
    table.claim(said_in)
    table.claim(*(field for field in ("target", "weapon", "distance", "hand", "dc") if vars(command)[field]))
    remedy = (
        _remedy_named(table, table.several(command.actor)[0], command.name or "") if deed == "drink" else None
    )
    return command.model_copy(update={"roll": deed, said_in: remedy})

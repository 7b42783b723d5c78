"""Copying a campaign, and keeping copies from foretelling each other's dice."""

from mcp_server.archive.journal_parts import readable_settings, settings_after
from mcp_server.kernel import Refusal
from mcp_server.kernel.campaign import SETTINGS
from mcp_server.kernel.open_action import waits_for_an_answer
from mcp_server.referee.chapters import SEAL
from mcp_server.referee.gate import Referee
from mcp_server.referee.response import Response
from mcp_server.referee.seats import Seat
from mcp_server.store import Store


def close_chapter(store: Store, owner: str, name: str, how: str) -> Response:
    return Referee(store).call("open_campaign", {"campaign": name, "chapter": how}, seat=Seat(owner, "gm"))


def copy_campaign(store: Store, owner: str, name: str, new_name: str) -> bool:
    """Copy, and seal both so that neither foretells the other's dice. Whether there was a seed to seal."""
    with store.read(owner, name) as journal:
        ended, question = settings_after(journal, journal.head).ended, waits_for_an_answer(journal)
    if question:
        raise Refusal("A question is open, so the chapter cannot be sealed. Answer it, or copy with --exact.")
    store.copy(owner, name, new_name)
    if ended:
        return False
    try:
        # The original first: its seed must be out of use before the copy reveals it.
        close_chapter(store, owner, name, SEAL)
        close_chapter(store, owner, new_name, SEAL)
    except BaseException:
        store.delete(owner, new_name)
        raise
    return True


def sharing_the_seed(store: Store, owner: str, name: str) -> list[str]:
    """The owner's other campaigns that still roll from this one's seed."""
    hashes = {}
    for other in store.names(owner):
        with store.read(owner, other) as journal:
            settings = readable_settings(journal.entity(SETTINGS))
        if settings and not settings.ended:
            hashes[other] = settings.seed_hash
    return [other for other, digest in hashes.items() if other != name and digest == hashes.get(name)]

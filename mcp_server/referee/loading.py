"""Loading several packs as one: a game may be longer than one call takes."""

import copy
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from mcp_server.kernel import Refusal
from mcp_server.kernel.campaign import SETTINGS, read_settings
from mcp_server.referee.engine import look_at
from mcp_server.referee.gate import Referee
from mcp_server.referee.response import Response
from mcp_server.referee.seats import LOCAL_GM
from mcp_server.referee.which_campaign import FIRST_CAMPAIGN, as_stored, campaign_named
from mcp_server.store import Journal, Store
from mcp_server.words import msg, public


class _OpenWrite(Store):
    """Hands every call the one journal that is being written."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal

    def names(self, owner: str) -> list[str]:
        return [self._journal.name]

    @contextmanager
    def write(
        self, owner: str, name: str, *, create: bool = False, makes_way: bool = False
    ) -> Iterator[Journal]:
        yield self._journal


def load_together(referee: Referee, campaign: str | None, rules: str, packs: Sequence[str]) -> Response:
    """All of them or none. A campaign without characters changes to `rules`, if it has others."""
    name = _name(referee, campaign)
    with referee.store.write(LOCAL_GM.owner, name, create=True) as journal:
        stored = journal.entity(SETTINGS)
        arguments: dict[str, object] = {"campaign": name}
        if not stored or rules not in read_settings(stored).rules:
            if stored and any(look_at(journal, referee.rulebook_of(journal)).everyone()):
                raise Refusal(msg("campaign-has-other-rules", name=public(name)))
            arguments["rules"] = [rules]
        within = copy.copy(referee)
        within.store = _OpenWrite(journal)
        return [within.call("open_campaign", arguments | {"content": pack}) for pack in packs][-1]


def _name(referee: Referee, written: str | None) -> str:
    existing = referee.store.names(LOCAL_GM.owner)
    if name := campaign_named("open_campaign", {"campaign": written}):
        return as_stored(name, existing) or name
    if len(existing) > 1:
        raise Refusal(msg("load-into-which", names=public(existing[:50])))
    return existing[0] if existing else FIRST_CAMPAIGN

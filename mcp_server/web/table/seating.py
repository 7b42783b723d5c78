"""Which campaign `rulekeeper table` shows, and whose seat a link is."""

import secrets
from dataclasses import replace

from mcp_server.kernel.campaign import ROSTER, SETTINGS, read_roster, read_settings
from mcp_server.referee import Seat
from mcp_server.referee.seats import LOCAL_OWNER
from mcp_server.referee.which_campaign import as_stored
from mcp_server.store import Journal, NoSuchCampaign, Store
from mcp_server.web.table.links import SPECTATOR, STAND_IN, Links, place_of
from mcp_server.web.table.snapshot import last_played

SALT = "table-links"
"""A secret of the campaign, which is deleted with it and takes its links along."""


def _salt(journal: Journal) -> str | None:
    """None if it has yet to be made. The links that release 1.0 gave out have none."""
    settings = journal.entity(SETTINGS)
    return "" if settings and read_settings(settings).begun_under < 2 else journal.secret(SALT)


class Seating:
    """Shows the campaign that is named, once it exists; without a name, always the one played last."""

    def __init__(self, store: Store, key: bytes, named: str | None = None, *, stand_in: bool = False) -> None:
        """With `stand_in`, one more link plays every player character."""
        self._has_stand_in = stand_in
        self._store, self._key, self._named = store, key, named
        self._shown: tuple[str, ...] = ()

    @property
    def campaign(self) -> str | None:
        return self._shown[0] if self._shown else None

    def follow(self) -> None:
        """Looks for the campaign to show."""
        if name := self._wanted():
            self._shown = tuple(dict.fromkeys((name, *self._shown)))

    def tokens(self) -> dict[str, str | None]:
        """Each link's token, with its character's name. The spectator's is first."""
        if (name := self.campaign) is None:
            return {}
        with self._store.read(LOCAL_OWNER, name) as journal:
            salt, roster = _salt(journal), read_roster(journal.entity(ROSTER))
            players = {place_of(journal, key): roster.names[key] for key in roster.players}
        if salt is None:
            with self._store.write(LOCAL_OWNER, name) as journal:
                if journal.secret(SALT) is None:
                    journal.put_secret(SALT, secrets.token_hex(16))
            return self.tokens()
        links = Links(self._key, name, salt)
        if self._has_stand_in and len(players) > 1:
            players[STAND_IN] = "Stand-in for whoever is away"
        return {links.token(SPECTATOR): None} | {links.token(place): who for place, who in players.items()}

    def seat(self, token: str) -> Seat | None:
        """A link to a campaign that was shown earlier watches the present one. Raises `StoreError`."""
        shown = self._shown
        if not shown:
            raise NoSuchCampaign("There is no campaign yet.")
        for name in shown:
            if seat := self._seat_in(name, token):
                return seat if name == shown[0] else Seat(LOCAL_OWNER, "spectator", shown[0])
        return None

    def _seat_in(self, name: str, token: str) -> Seat | None:
        try:
            with self._store.read(LOCAL_OWNER, name) as journal:
                salt = _salt(journal)
                seat = None if salt is None else Links(self._key, name, salt).seat(token)
                if not (seat and seat.stands_in):
                    return seat
                party = frozenset(read_roster(journal.entity(ROSTER)).players)
        except NoSuchCampaign:
            return None
        return replace(seat, characters=party) if self._has_stand_in else None

    def _wanted(self) -> str | None:
        if self._named is None:
            return last_played(self._store, LOCAL_OWNER)
        return as_stored(self._named, self._store.names(LOCAL_OWNER))

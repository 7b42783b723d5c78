"""Access tokens. Only their digests reach the store."""

import builtins
from datetime import datetime
from typing import NamedTuple

from mcp_server.store.backend import Backend
from mcp_server.store.errors import Duplicate, StoreError
from mcp_server.store.lookup import find_campaign
from mcp_server.store.schema import writing
from mcp_server.store.text import check_name, check_text, read_timestamp, timestamp

_MAX_ID = 2**63 - 1


class Token(NamedTuple):
    id: int
    owner: str
    grant: str
    created: datetime
    campaign: str | None = None


class Tokens:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend

    def add(self, digest: str, owner: str, grant: str, campaign: str | None = None) -> int:
        """Return the token's id, which is never used again.

        A token bound to a campaign follows it through a rename and is deleted with it.
        """
        check_name("token's digest", digest)
        check_name("owner", owner)
        check_text("grant", grant)
        with writing(self._backend) as transaction:
            bound = None if campaign is None else find_campaign(transaction, owner, campaign, lock=True).id
            try:
                transaction.change(
                    "INSERT INTO tokens (digest, owner, campaign, granted, created) VALUES (?, ?, ?, ?, ?)",
                    *(digest, owner, bound, grant, timestamp()),
                )
            except Duplicate:
                raise StoreError("That token is already stored. Make a new one.") from None
            return int(transaction.value("SELECT id FROM tokens WHERE digest = ?", digest))

    def find(self, digest: str) -> Token | None:
        return next(iter(self._select("WHERE digest = ?", digest)), None)

    def with_id(self, id: int) -> Token | None:
        return next(iter(self._select("WHERE tokens.id = ?", id)), None)

    def list(self, owner: str | None = None) -> builtins.list[Token]:
        """One owner's tokens, or everyone's, oldest first."""
        return self._select("") if owner is None else self._select("WHERE tokens.owner = ?", owner)

    def revoke(self, id: int) -> bool:
        """Whether there was such a token. The sign-ins to its seat end with it."""
        if not 0 < id <= _MAX_ID:
            return False
        with writing(self._backend) as transaction:
            lock = self._backend.dialect["for_update"]
            if transaction.row("SELECT id FROM tokens WHERE id = ?" + lock, id) is None:
                return False
            transaction.change("DELETE FROM tokens WHERE id = ?", id)
            return True

    def _select(self, where: str, *values: str | int) -> builtins.list[Token]:
        with self._backend.transaction("glance") as transaction:
            rows = transaction.rows(
                "SELECT tokens.id, tokens.owner, granted, created, campaigns.name"
                f" FROM tokens LEFT JOIN campaigns ON campaigns.id = tokens.campaign {where}",
                *values,
            )
        return [
            Token(number, owner, grant, read_timestamp(created, self._backend.place), campaign)
            for number, owner, grant, created, campaign in sorted(rows)
        ]

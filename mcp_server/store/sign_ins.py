"""OAuth clients, their sign-ins to seats, and the digests of each sign-in's codes and tokens."""

import time
from collections.abc import Sequence
from typing import Literal, NamedTuple

from mcp_server.store.backend import Backend, Transaction
from mcp_server.store.schema import writing

IDLE_CLIENTS = 1000
"""Kept of those that never signed in, and again of those whose sign-ins have all ended."""
SIGN_INS_PER_SEAT = 20
PASSES_PER_SIGN_IN = 100

Kind = Literal["code", "access", "refresh"]


class Pass(NamedTuple):
    """A code or a token."""

    digest: str
    kind: Kind
    expires: int


class SignIn(NamedTuple):
    """As seen through one of its passes."""

    id: int
    seat: int
    client: str
    terms: str
    expires: int
    """When that pass does."""


class SignIns:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend

    def prepare(self) -> None:
        """Call before the rest: an older store gets these tables only with its first write."""
        with writing(self._backend):
            pass

    def add_client(self, id: str, metadata: str) -> None:
        """Anyone may register, so the oldest idle clients make room. One that is signed in never does."""
        with writing(self._backend) as transaction:
            _end_expired(transaction)
            transaction.change("INSERT INTO clients (name, metadata, used) VALUES (?, ?, 0)", id, metadata)
            for used in (0, 1):
                idle = "used = ? AND NOT EXISTS (SELECT 1 FROM sign_ins WHERE client = clients.name)"
                _keep_newest(transaction, IDLE_CLIENTS, "clients", idle, used)

    def client(self, id: str) -> str | None:
        with self._backend.transaction("glance") as transaction:
            metadata: str | None = transaction.value("SELECT metadata FROM clients WHERE name = ?", id)
        return metadata

    def begin(self, seat: int, client: str, terms: str, code: Pass) -> bool:
        """False if the seat or the client is gone."""
        lock = self._backend.dialect["for_update"]
        with writing(self._backend) as transaction:
            if not (
                transaction.row("SELECT id FROM tokens WHERE id = ?" + lock, seat)
                and transaction.row("SELECT id FROM clients WHERE name = ?" + lock, client)
            ):
                return False
            _end_expired(transaction)
            transaction.change("UPDATE clients SET used = 1 WHERE name = ?", client)
            transaction.change(
                "INSERT INTO sign_ins (token, client, terms, expires) VALUES (?, ?, ?, 0)",
                seat,
                client,
                terms,
            )
            _give(
                transaction, transaction.value("SELECT MAX(id) FROM sign_ins WHERE token = ?", seat), [code]
            )
            _keep_newest(transaction, SIGN_INS_PER_SEAT, "sign_ins", "token = ?", seat)
            return True

    def find(self, digest: str, kind: Kind) -> SignIn | None:
        """Also for a pass that is spent or has expired."""
        with self._backend.transaction("glance") as transaction:
            row = transaction.row(
                "SELECT sign_ins.id, token, client, terms, passes.expires"
                " FROM passes JOIN sign_ins ON sign_ins.id = sign_in WHERE digest = ? AND kind = ?",
                *(digest, kind),
            )
        return SignIn(*row) if row else None

    def exchange(self, sign_in: int, digest: str, new: Sequence[Pass], *, grace: int = 0) -> bool:
        """Spend a pass for new ones. Spent again after `grace` seconds, it was copied: the sign-in ends."""
        lock, now = self._backend.dialect["for_update"], int(time.time())
        with writing(self._backend) as transaction:
            transaction.row("SELECT id FROM sign_ins WHERE id = ?" + lock, sign_in)
            found = transaction.row("SELECT kind, spent FROM passes WHERE digest = ?", digest)
            if found is None:
                return False
            kind, spent = found
            if spent is None:
                # With its twins from a repeat within the grace, so that only one line of tokens goes on.
                transaction.change(
                    "UPDATE passes SET spent = ? WHERE sign_in = ? AND kind = ? AND spent IS NULL",
                    *(now, sign_in, kind),
                )
            elif not grace or now > spent + grace:
                transaction.change("DELETE FROM sign_ins WHERE id = ?", sign_in)
                return False
            _give(transaction, sign_in, new)
            return True

    def end(self, sign_in: int) -> None:
        with writing(self._backend) as transaction:
            transaction.change("DELETE FROM sign_ins WHERE id = ?", sign_in)


def _give(transaction: Transaction, sign_in: int, passes: Sequence[Pass]) -> None:
    for each in passes:
        transaction.change(
            "INSERT INTO passes (sign_in, digest, kind, expires) VALUES (?, ?, ?, ?)", sign_in, *each
        )
    last = max(each.expires for each in passes)
    transaction.change("UPDATE sign_ins SET expires = ? WHERE id = ?", last, sign_in)
    _keep_newest(transaction, PASSES_PER_SIGN_IN, "passes", "sign_in = ?", sign_in)


def _end_expired(transaction: Transaction) -> None:
    transaction.change("DELETE FROM sign_ins WHERE expires < ?", int(time.time()))


def _keep_newest(transaction: Transaction, count: int, table: str, where: str, value: int) -> None:
    newest_to_go = f"SELECT id FROM {table} WHERE {where} ORDER BY id DESC LIMIT 1 OFFSET {count}"
    transaction.change(f"DELETE FROM {table} WHERE {where} AND id <= ({newest_to_go})", value, value)

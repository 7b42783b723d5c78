"""A store's campaigns: listing, opening, renaming, copying and deleting them."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import partial
from typing import NamedTuple, Self

from mcp_server.store.backend import Backend, Row, Transaction
from mcp_server.store.chain import GENESIS
from mcp_server.store.damage import UNREADABLE, damage_in
from mcp_server.store.errors import CampaignExists, Duplicate, NoSuchCampaign, Overtaken
from mcp_server.store.journal import Journal
from mcp_server.store.lookup import CampaignRow, find_campaign
from mcp_server.store.recent import Known, Recent
from mcp_server.store.schema import is_current, writing
from mcp_server.store.sign_ins import SignIns
from mcp_server.store.text import check_name, read_timestamp, timestamp
from mcp_server.store.tokens import Tokens

_INSERT = "INSERT INTO campaigns (owner, name, head, head_hash, updated) VALUES (?, ?, ?, ?, ?)"
_COPIED = {
    "entries": "number, hash, fingerprint, body",
    "versions": "key, entry, value",
    "secrets": "name, value",
}


class CampaignInfo(NamedTuple):
    name: str
    entries: int
    updated: datetime


class Store:
    """Safe to share between threads and processes. Names match exactly, and lists are sorted by name."""

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._recent = Recent()
        self.place = backend.place
        """Where the store is, fit to print."""
        self.tokens = Tokens(backend)
        self.sign_ins = SignIns(backend)

    def campaigns(self, owner: str) -> list[CampaignInfo]:
        rows = self._listed("SELECT name, head, updated FROM campaigns WHERE owner = ?", owner)
        return [CampaignInfo(name, head, read_timestamp(updated, self.place)) for name, head, updated in rows]

    def names(self, owner: str) -> list[str]:
        return [name for (name,) in self._listed("SELECT name FROM campaigns WHERE owner = ?", owner)]

    def owners(self) -> list[str]:
        return [owner for (owner,) in self._listed("SELECT DISTINCT owner FROM campaigns")]

    @contextmanager
    def read(self, owner: str, name: str, *, recalling: bool = False) -> Iterator[Journal]:
        """The campaign as it stands now, whatever is written meanwhile.

        With `recalling`, as in every write, what this process knows of that very state is not fetched again.
        """
        with self._backend.transaction("read") as transaction:
            campaign = find_campaign(transaction, owner, name, lock=False)
            known = self._recent.take(campaign.id, campaign.head_hash) if recalling else Known()
            try:
                yield Journal(transaction, campaign, known)
            except UNREADABLE as error:
                _blame_damage(transaction, campaign, known, error)
                raise
        if recalling:
            self._recent.keep(campaign.id, campaign.head_hash, known)

    @contextmanager
    def write(
        self, owner: str, name: str, *, create: bool = False, makes_way: bool = False
    ) -> Iterator[Journal]:
        """The campaign for this caller alone. All is durable once the block ends, or nothing if it raises.

        SQLite has one lock for all campaigns. With `makes_way`, long work gives it up until its first
        append, and raises `Overtaken` if this campaign has changed by then.
        """
        with writing(self._backend) as transaction:
            campaign = _claim(transaction, owner, name, create)
            known = self._recent.take(campaign.id, campaign.head_hash)
            make_way = partial(_make_way, transaction, owner, campaign) if makes_way else None
            journal = Journal(transaction, campaign, known, make_way)
            try:
                yield journal
            except UNREADABLE as error:
                _blame_damage(transaction, campaign, known, error)
                raise
            # Once, at the end: PostgreSQL slows with each update of one row within a transaction.
            if journal.head != campaign.head:
                transaction.change(
                    "UPDATE campaigns SET head = ?, head_hash = ?, updated = ? WHERE id = ?",
                    *(journal.head, journal.head_hash, timestamp(), campaign.id),
                )
        self._recent.keep(campaign.id, journal.head_hash, known)

    def rename(self, owner: str, old: str, new: str) -> None:
        with _naming(new), writing(self._backend) as transaction:
            campaign = find_campaign(transaction, owner, old, lock=True)
            transaction.change("UPDATE campaigns SET name = ? WHERE id = ?", new, campaign.id)

    def copy(self, owner: str, old: str, new: str) -> None:
        """The copy has the same entries, hashes and secrets, and no tokens."""
        with _naming(new), writing(self._backend) as transaction:
            source = find_campaign(transaction, owner, old, lock=True)
            transaction.change(_INSERT, owner, new, source.head, source.head_hash, timestamp())
            target = find_campaign(transaction, owner, new, lock=True)
            for table, columns in _COPIED.items():
                transaction.change(
                    f"INSERT INTO {table} (campaign, {columns})"
                    f" SELECT ?, {columns} FROM {table} WHERE campaign = ?",
                    target.id,
                    source.id,
                )

    def delete(self, owner: str, name: str) -> None:
        """Its entries, versions, secrets and tokens go with it."""
        with writing(self._backend) as transaction:
            campaign = find_campaign(transaction, owner, name, lock=True)
            transaction.change("DELETE FROM campaigns WHERE id = ?", campaign.id)

    def close(self) -> None:
        self._backend.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _listed(self, sql: str, *values: str) -> list[Row]:
        with self._backend.transaction("glance") as transaction:
            return sorted(transaction.rows(sql, *values))


def _blame_damage(transaction: Transaction, campaign: CampaignRow, known: Known, error: Exception) -> None:
    if not transaction.refusal and (damage := damage_in(Journal(transaction, campaign, {}), known, error)):
        # Not from the error, which may quote a secret.
        raise damage from None


def _make_way(transaction: Transaction, owner: str, campaign: CampaignRow) -> None:
    def check_unchanged() -> None:
        with suppress(NoSuchCampaign):
            if (
                is_current(transaction)
                and find_campaign(transaction, owner, campaign.name, lock=True) == campaign
            ):
                return
        raise Overtaken(campaign.name)

    transaction.make_way(check_unchanged)


def _claim(transaction: Transaction, owner: str, name: str, create: bool) -> CampaignRow:
    try:
        return find_campaign(transaction, owner, name, lock=True)
    except NoSuchCampaign:
        if not create:
            raise
    check_name("owner", owner)
    check_name("campaign's name", name)
    # Another replica may be creating it too. Then this waits for it and locks its row.
    transaction.change(
        _INSERT + " ON CONFLICT (owner, name) DO UPDATE SET name = excluded.name",
        *(owner, name, 0, GENESIS, timestamp()),
    )
    return find_campaign(transaction, owner, name, lock=True)


@contextmanager
def _naming(name: str) -> Iterator[None]:
    check_name("campaign's name", name)
    try:
        yield
    except Duplicate:
        raise CampaignExists(f"There is already a campaign named {name!r}. Choose another name.") from None

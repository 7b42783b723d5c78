"""Finding a campaign's row by its owner and name."""

from typing import NamedTuple

from mcp_server.store.backend import Transaction
from mcp_server.store.errors import Fault, NoSuchCampaign


class CampaignRow(NamedTuple):
    id: int
    name: str
    head: int
    head_hash: str


def find_campaign(transaction: Transaction, owner: str, name: str, *, lock: bool) -> CampaignRow:
    """With `lock`, no one else changes the campaign until the transaction ends."""
    row = transaction.row(
        "SELECT id, name, head, head_hash FROM campaigns WHERE owner = ? AND name = ?"
        + (transaction.backend.dialect["for_update"] if lock else ""),
        owner,
        name,
    )
    if row is None:
        raise NoSuchCampaign(f"There is no campaign named {name!r}. List the campaigns to see their names.")
    if tuple(map(type, row)) != (int, str, int, str):
        raise Fault.DAMAGED.at(transaction.backend.place, f"the head of {name!r} cannot be read")
    return CampaignRow(*row)

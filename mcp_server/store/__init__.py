"""The journal on SQLite or PostgreSQL. It holds opaque strings and knows no rules."""

from mcp_server.store.campaigns import CampaignInfo, Store
from mcp_server.store.chain import GENESIS, chain_hash
from mcp_server.store.errors import CampaignExists, NoSuchCampaign, Overtaken, StoreError
from mcp_server.store.journal import Entry, Journal
from mcp_server.store.locations import default_folder, open_scratch_store, open_store
from mcp_server.store.tokens import Token, Tokens

__all__ = [
    "GENESIS",
    "CampaignExists",
    "CampaignInfo",
    "Entry",
    "Journal",
    "NoSuchCampaign",
    "Overtaken",
    "Store",
    "StoreError",
    "Token",
    "Tokens",
    "chain_hash",
    "default_folder",
    "open_scratch_store",
    "open_store",
]

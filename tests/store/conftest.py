import pytest

from mcp_server.store import open_store
from tests.databases import BACK_ENDS, fresh_location


@pytest.fixture(params=BACK_ENDS)
def location(request, tmp_path):
    """A place for a store that other connections and processes can reach."""
    with fresh_location(request.param, tmp_path) as place:
        yield place


@pytest.fixture(params=["memory", *BACK_ENDS])
def store(request, tmp_path):
    with fresh_location(request.param, tmp_path) as place, open_store(place) as opened:
        yield opened

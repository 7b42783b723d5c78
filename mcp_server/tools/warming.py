"""A throw-away game while the player still types, so that the first real call finds everything loaded."""

import json
import logging
from collections.abc import Iterator
from pathlib import Path

from mcp_server.tools.dispatcher import Dispatcher

logger = logging.getLogger("rulekeeper")

FIRST_CALLS = Path(__file__).with_name("first_calls.json")


def warming_steps(dispatcher: Dispatcher) -> Iterator[None]:
    """Pauses after each step, so that a real call never waits for more than one."""
    from mcp_server.referee import Referee, open_store
    from mcp_server.store import StoreError

    yield
    calls = json.loads(FIRST_CALLS.read_text(encoding="utf-8"))
    with open_store(":memory:") as store:
        for rules in filter(calls.__contains__, dispatcher.setup.rules):
            referee = Referee(store, rules=[rules])
            for tool, arguments in [
                ("open_campaign", {"seed": "warm"}),
                *calls[rules],
                ("open_campaign", {}),
            ]:
                referee.call(tool, arguments | {"campaign": rules})
                yield
    if "://" in (dispatcher.setup.database or ""):
        return  # A server that is down would hold every request up until its time-out.
    try:
        dispatcher.referee  # noqa: B018 - opens the store
    except StoreError as error:
        logger.debug("the first call will report this: %s", error)

"""Reading the parts of a journal that may be damaged."""

from contextlib import suppress
from dataclasses import replace

from pydantic import ValidationError

from mcp_server.kernel.campaign import SETTINGS, Settings, read_settings
from mcp_server.referee.chapters import seed_name
from mcp_server.referee.entries import Record
from mcp_server.referee.seats import LOCAL_GM
from mcp_server.referee.visibility import Viewer
from mcp_server.store import Journal, StoreError
from mcp_server.words import Fields, Reader


def settings_after(journal: Journal, entry: int) -> Settings:
    try:
        return read_settings(journal.entity_before(SETTINGS, entry + 1) or "")
    except ValidationError:
        raise _damaged(journal, "its settings cannot be read") from None


def record_of(journal: Journal, number: int, body: str) -> Record:
    try:
        return Record.model_validate_json(body)
    except ValidationError:
        raise _damaged(journal, f"entry {number} cannot be read") from None


def whole_result(journal: Journal, number: int, record: Record) -> Fields:
    """As the narrator got it, with nothing hidden."""
    where = {"campaign": journal.name, "entry": number}
    if record.is_worded:
        return where | record.result
    reader = replace(Reader.narrator(settings_after(journal, number).language), may_rule=not record.strict)
    unhidden = record.model_copy(update={"conceals": False})
    return where | Viewer(journal, LOCAL_GM, reader).shown(unhidden, number).result


def seed_of(journal: Journal, chapter: int) -> str:
    seed = journal.secret(seed_name(chapter))
    if seed is None:
        raise _damaged(journal, f"the seed of chapter {chapter} is missing")
    return seed


def _damaged(journal: Journal, what: str) -> StoreError:
    return StoreError(f"The campaign {journal.name!r} is damaged: {what}. `rulekeeper verify` says more.")


def readable_settings(stored: str | None) -> Settings | None:
    with suppress(ValidationError):
        return read_settings(stored or "")
    return None

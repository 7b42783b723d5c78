"""Reading the parts of a journal that may be damaged."""

from bisect import bisect_right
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


class WholeResults:
    """The results of the entries after one, as the narrator got them, with nothing hidden."""

    def __init__(self, journal: Journal, after: int) -> None:
        self._journal = journal
        self._settings_changed = journal.entries_changing(SETTINGS, after)
        self._viewers: dict[tuple[int, bool], Viewer] = {}

    def of(self, number: int, record: Record) -> Fields:
        where = {"campaign": self._journal.name, "entry": number}
        if record.is_worded:
            return where | record.result
        unhidden = record.model_copy(update={"conceals": False}) if record.conceals else record
        return where | self._viewer(number, strict=record.strict).shown(unhidden, number).result

    def _viewer(self, number: int, *, strict: bool) -> Viewer:
        """The language is fetched once for each version of the settings."""
        key = bisect_right(self._settings_changed, number), strict
        if key not in self._viewers:
            narrator = Reader.narrator(settings_after(self._journal, number).language)
            self._viewers = {key: Viewer(self._journal, LOCAL_GM, replace(narrator, may_rule=not strict))}
        return self._viewers[key]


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

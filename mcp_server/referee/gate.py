"""The one way into a stored game: load, run and append, in one transaction."""

from collections.abc import Mapping, Sequence
from typing import Any

from mcp_server.dice import new_seed
from mcp_server.kernel import Refusal, Vocabulary
from mcp_server.kernel.campaign import SETTINGS, Settings, read_settings
from mcp_server.kernel.commands import Action, Command
from mcp_server.kernel.forgiving import is_blank
from mcp_server.language import speaking, tr
from mcp_server.referee import repeats
from mcp_server.referee.catalog import TOOL_NAMES, command_model, only_reads
from mcp_server.referee.chapters import check_not_ended, revealed, seed_name
from mcp_server.referee.commands import GetState, OpenCampaign, Undo
from mcp_server.referee.engine import Performed, look_at, perform
from mcp_server.referee.entries import RULES_VERSION, Record
from mcp_server.referee.opening import configure, shown_settings
from mcp_server.referee.reading import RECAP_BYTES, get_state, recap
from mcp_server.referee.response import Response
from mcp_server.referee.text import render
from mcp_server.referee.undoing import undo
from mcp_server.rules.registry import RULE_SETS
from mcp_server.store import Journal, Store, open_store

LOCAL_OWNER = "local"
FIRST_CAMPAIGN = "main"


class Referee:
    def __init__(self, store: Store, *, rules: Sequence[str] = tuple(RULE_SETS)) -> None:
        """`rules` are those of a new campaign that names none."""
        self.store = store
        self.rules = tuple(rules)
        self.new_seed = new_seed
        """Where a new campaign or chapter gets its seed. A replay hands in the recorded ones."""

    def call(
        self, tool: str, arguments: Mapping[str, Any] | None = None, *, owner: str = LOCAL_OWNER
    ) -> Response:
        """Raises `Refusal` for a call that changes nothing, and `StoreError` if the store fails."""
        tool, arguments = TOOL_NAMES.resolve(tool), dict(arguments or {})
        existing = self.store.names(owner)
        if tool == "open_campaign" and all(map(is_blank, arguments.values())):
            return self._list_campaigns(owner)
        name = _campaign_meant(tool, arguments, existing)
        if only_reads(tool) and name not in existing:
            # A read makes no campaign, so it looks at one that is thrown away.
            with open_store(":memory:").write(owner, name, create=True) as journal:
                response = self._call(journal, tool, arguments)
            data = {
                key: value for key, value in response.data.items() if key not in ("campaign", "entry", "log")
            }
            return Response(data, render(data))
        opened = (
            self.store.read(owner, name)
            if only_reads(tool)
            else self.store.write(owner, name, create=name not in existing)
        )
        with opened as journal:
            return self._call(journal, tool, arguments)

    def _list_campaigns(self, owner: str) -> Response:
        campaigns = [{"name": info.name, "entries": info.entries} for info in self.store.campaigns(owner)]
        data = (
            {"campaigns": campaigns}
            if campaigns
            else {"tell": [tr("No campaigns yet. Give `campaign` a name.")]}
        )
        return Response(data, render(data))

    def _call(self, journal: Journal, tool: str, arguments: dict[str, Any]) -> Response:
        if tool != "open_campaign" and journal.head == 0:
            self._open(journal, OpenCampaign())
        stored = journal.entity(SETTINGS)
        with speaking(read_settings(stored).language if stored else "en"):
            command = command_model(tool).read(arguments)
            if isinstance(command, OpenCampaign):
                return self._open(journal, command)
            return self._play(journal, tool, command)

    def _open(self, journal: Journal, command: OpenCampaign) -> Response:
        is_new, changes = journal.head == 0, configure(journal, command, self.rules, self.new_seed)
        settings = read_settings(changes.get(SETTINGS) or journal.entity(SETTINGS) or "")
        with speaking(settings.language):
            result = shown_settings(settings) | revealed(journal, settings, command.chapter)
            if is_new:
                result["next"] = tr("Add the characters with add_characters.")
            if changes:
                arguments = {
                    key: value for key, value in command.given().items() if key not in ("seed", "campaign")
                }
                record = Record(
                    rules_version=RULES_VERSION, tool="open_campaign", arguments=arguments, result=result
                )
                journal.append(record.dump(), changes)
            if not is_new:
                result |= recap(journal, look_at(journal), RECAP_BYTES - len(str(result)))
            return _respond(journal, settings, Performed(result))

    def _play(self, journal: Journal, tool: str, command: Command) -> Response:
        settings = read_settings(journal.entity(SETTINGS) or "")
        if isinstance(command, GetState):
            return _respond(journal, settings, Performed(get_state(journal, look_at(journal), command)))
        if not only_reads(tool):
            check_not_ended(settings)
        fingerprint, missed = None, {}
        if isinstance(command, Action) and not getattr(command, "odds_only", False):
            fingerprint = repeats.fingerprint(journal, tool, command)
            if fingerprint and (first := journal.find(fingerprint)):
                return _respond(journal, settings, Performed(repeats.repeated(journal, first)))
            missed = repeats.missed(journal, command.seen)
        if isinstance(command, Undo):
            performed = undo(journal, look_at(journal), command)
        else:
            seed = journal.secret(seed_name(settings.chapter)) or ""
            performed = perform(journal, seed, journal.head + 1, tool, command)
        if performed.changes is not None:
            record = Record(
                rules_version=RULES_VERSION,
                tool=tool,
                arguments={key: value for key, value in command.given().items() if key != "campaign"},
                result=performed.result,
                dice=performed.dice,
                rolls=performed.rolls,
                began=performed.began,
                conceals=performed.conceals,
            )
            journal.append(record.dump(), performed.changes, fingerprint=fingerprint)
        performed.result = missed | performed.result
        return _respond(journal, settings, performed)


def _respond(journal: Journal, settings: Settings, performed: Performed) -> Response:
    data = {"campaign": journal.name, "entry": journal.head} | performed.result
    return Response(data, render(data), settings.language, performed.rolls)


def _campaign_meant(tool: str, arguments: Mapping[str, Any], existing: Sequence[str]) -> str:
    keys = ("campaign", "name") if tool == "open_campaign" else ("campaign",)
    written = (value for key, value in arguments.items() if key.lower() in keys and not is_blank(value))
    name = Command.read({"campaign": next(written, None)}).campaign
    if name is None:
        if len(existing) > 1:
            raise Refusal(
                tr("There are several campaigns. Give `campaign`: {names}.", names=", ".join(existing[:50]))
            )
        return existing[0] if existing else FIRST_CAMPAIGN
    if name in existing:
        return name
    # No abbreviations here: a near miss would play in the wrong game.
    known = Vocabulary("campaign", dict.fromkeys(existing, ()))
    if (found := known.find(name)) is None and existing and tool != "open_campaign":
        raise Refusal(known.unknown(name) + " " + tr("open_campaign makes a new one."))
    return found or name

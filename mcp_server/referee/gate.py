"""The one way into a stored game: load, run and append, in one transaction."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple

from mcp_server.dice import new_seed
from mcp_server.kernel import Refusal, RuleSet
from mcp_server.kernel.arguments import Action, Command
from mcp_server.kernel.campaign import SETTINGS, Settings, read_settings
from mcp_server.kernel.forgiving import is_blank
from mcp_server.kernel.state import Overlay
from mcp_server.parsing import MOST_DEPTH, is_too_deep
from mcp_server.referee import borrowing, garbage, recalling, repeats, settings_log, strict, which_rules
from mcp_server.referee.arguments import GetState, OpenCampaign, Undo
from mcp_server.referee.chapters import check_not_ended, seed_name
from mcp_server.referee.engine import look_at, perform
from mcp_server.referee.entries import RULES_VERSION
from mcp_server.referee.filler import plain_call
from mcp_server.referee.founding import founding
from mcp_server.referee.more import call_meant
from mcp_server.referee.opening import advice_on_opening, configure, only_noted, opening_result
from mcp_server.referee.performed import Performed
from mcp_server.referee.reading import get_state
from mcp_server.referee.readings import readings_of
from mcp_server.referee.recapping import RECAP_BYTES, recap
from mcp_server.referee.recording import new_record
from mcp_server.referee.responding import result_text, word_refusal
from mcp_server.referee.response import Response
from mcp_server.referee.rulebook import Rulebook
from mcp_server.referee.seats import LOCAL_GM, Seat, rights
from mcp_server.referee.shelf import INSTALLED, Shelf
from mcp_server.referee.structured import Shown
from mcp_server.referee.text_lines import read_with_lines
from mcp_server.referee.undoing import undo
from mcp_server.referee.visibility import Viewer
from mcp_server.referee.which_campaign import (
    as_stored,
    campaign_meant,
    list_campaigns,
    refuse_to_guess,
    tied_campaign,
)
from mcp_server.store import Journal, Overtaken, Store, open_store
from mcp_server.words import Fields, msg, public

MOST_CAMPAIGNS = 1000
TRIES_THAT_MAKE_WAY = 2
"""Then a long call keeps the store to itself, or a busy table could overtake it for ever."""
MAY_TAKE_LONG = ("open_campaign", "add_characters", "undo")
"""Whatever else does so reads a crowd first, which the journal notices."""


class _Call(NamedTuple):
    tool: str
    arguments: Fields
    seat: Seat
    offered: Rulebook
    listed: Sequence[str] | None
    person: bool
    is_press: bool


class Referee:
    def __init__(
        self,
        store: Store,
        *,
        rules: Sequence[str] | None = None,
        strict: bool = False,
        rule_sets: Iterable[RuleSet] | None = None,
        campaign: str | None = None,
    ) -> None:
        """`rules` are those of a new campaign that names none: by default the three games, or `rule_sets`.

        Without `rule_sets`, the referee has those that ship with Rulekeeper and the installed plug-ins.
        """
        self.store = store
        self.shelf = INSTALLED if rule_sets is None else Shelf(rule_sets)
        self.rules = self.shelf.default_rules if rules is None else self.shelf.choose(rules)
        self.strict = strict
        self.campaign = campaign
        """The only one that calls reach. They need not name it."""
        self.bounds_sums = True
        """Whether strict mode bounds sums of modifiers. A replay of 1.0's calls does not, as 1.0 did not."""
        self.new_seed = new_seed
        """Where a new campaign or chapter gets its seed. A replay hands in the recorded ones."""
        self.begun_under = RULES_VERSION
        """The rules version whose defaults a new campaign gets. A replay hands in the recorded one."""

    @cached_property
    def rulebook(self) -> Rulebook:
        """Of the rules that it offers. A campaign has its own: see `rulebook_of`."""
        return self.shelf.offering(self.rules)

    def rulebook_of(self, journal: Journal) -> Rulebook:
        return self.shelf.of(journal)

    def call(
        self,
        tool: str,
        arguments: Mapping[str, Any] | None = None,
        *,
        seat: Seat = LOCAL_GM,
        person: bool = False,
        listed: Sequence[str] | None = None,
    ) -> Response:
        """Raises `Refusal` for a call that changes nothing, and `StoreError` if the store fails.

        With `person`, the result or refusal is worded for someone at the table, without ids or advice.
        `listed` are the rules whose tools the caller was shown, if it was shown any.
        """
        if is_too_deep(arguments):
            raise Refusal(msg("arguments-too-deep", limit=public(MOST_DEPTH)))
        arguments = dict(arguments or {})
        offered = self.rulebook if listed is None else self.shelf.offering(listed)
        tool, arguments = call_meant(offered, tool, arguments)
        if not offered.tool_names.find(tool):
            offered = self._of_the_campaign_meant(tool, arguments, seat) or offered
        tool = offered.tool_names.resolve(tool)
        is_press = arguments.get(repeats.PRESS) is True and arguments.pop(repeats.PRESS)
        arguments = plain_call(offered, tool, arguments)
        if tool == "open_campaign" and all(map(is_blank, arguments.values())):
            return list_campaigns(self.store, seat, self.campaign)
        call = _Call(tool, arguments, seat, offered, listed, person, is_press)
        for _ in range(TRIES_THAT_MAKE_WAY):
            try:
                return self._in_its_campaign(call, makes_way=True)
            except Overtaken:
                continue
        return self._in_its_campaign(call, makes_way=False)

    def _in_its_campaign(self, call: _Call, *, makes_way: bool) -> Response:
        tool, arguments, seat, offered, listed, person, is_press = call
        existing, may_create = seat.campaigns(self.store), _may_create(seat)
        if self.campaign:
            name = tied_campaign(self.campaign, tool, arguments, existing, may_create)
        else:
            name = campaign_meant(tool, arguments, existing, may_create) or refuse_to_guess(self.store, seat)
        reads = offered.only_reads(tool) or not rights.may_write(offered, seat, tool)
        is_thrown_away = reads and name not in existing
        if is_thrown_away:
            # A read makes no campaign, so it looks at one that is not kept.
            opened = open_store(":memory:").write(seat.owner, name, create=True)
        elif reads:
            opened = self.store.read(seat.owner, name)
        elif name in existing:
            opened = self.store.write(seat.owner, name, makes_way=makes_way)
        elif len(existing) >= MOST_CAMPAIGNS:
            raise Refusal(msg("too-many-campaigns", limit=public(MOST_CAMPAIGNS)))
        elif makes_way and tool == "add_characters":
            opened = founding(self.store, seat.owner, name)
        else:
            opened = self.store.write(seat.owner, name, create=True)
        with garbage.LeftForLater(), opened as journal:
            if tool in MAY_TAKE_LONG:
                journal.expect_long_work()
            seat = seat.as_of(journal)
            viewer = Viewer.of(journal, seat, person=person, strict=self.strict)
            try:
                if tool == "open_campaign" and seat.is_gm:
                    arguments = which_rules.with_ids(self.shelf, journal, arguments)
                rulebook = which_rules.rulebook_for(self.shelf, viewer, self.rules, offered, tool, arguments)
                shown = self._under(rulebook)._call_as_meant(viewer, tool, arguments, is_press=is_press)
                if tool in ("open_campaign", "get_state"):
                    which_rules.tell_of_gaps(
                        self.shelf, viewer, listed if tool == "open_campaign" else None, shown
                    )
                elif tool == "set_scene" and listed is not None:
                    borrowing.tell_how_to_play(look_at(journal, rulebook), listed, viewer.reader, shown)
            except Refusal as refusal:
                word_refusal(refusal, viewer)
                raise
            if is_thrown_away:
                data = {key: value for key, value in shown.result.items() if key != "log"}
            else:
                data = {"campaign": journal.name, "entry": journal.head} | shown.result
            reader = Viewer.of(journal, seat).reader if tool == "open_campaign" else viewer.reader
            return Response(data, result_text(data, reader, shown), reader.language, shown.rolls)

    def _under(self, rulebook: Rulebook) -> "Referee":
        """For one call. Calls on other threads are about other campaigns."""
        if vars(self).get("rulebook") is rulebook:
            return self
        other = object.__new__(type(self))
        vars(other).update(vars(self), rulebook=rulebook)
        return other

    def _of_the_campaign_meant(self, tool: str, arguments: Fields, seat: Seat) -> Rulebook | None:
        """A campaign's own tools work also where they are not listed."""
        existing, name = seat.campaigns(self.store), None
        with suppress(Refusal):
            name = (
                as_stored(self.campaign, existing)
                if self.campaign
                else campaign_meant(tool, arguments, existing, False)
            )
        if name is None:
            return None
        with self.store.read(seat.owner, name) as journal:
            rulebook = self.rulebook_of(journal)
            if not rulebook.tool_names.matches(tool):
                try:
                    which_rules.check_playable(self.shelf, journal)
                except Refusal as refusal:
                    word_refusal(refusal, Viewer.of(journal, seat.as_of(journal)))
                    raise
        return rulebook

    def _call_as_meant(self, viewer: Viewer, tool: str, arguments: Fields, *, is_press: bool) -> Shown:
        try:
            return self._call(viewer, tool, arguments, is_press=is_press)
        except Refusal:
            if is_press or not viewer.seat.is_gm or tool not in self.rulebook.tools:
                raise
            for meant in readings_of(self.rulebook, look_at(viewer.journal, self.rulebook), tool, arguments):
                with suppress(Refusal):
                    shown = self._call(viewer, meant.tool, meant.arguments, is_press=False)
                    return meant.said_in(shown, viewer.reader)
            raise

    def _call(self, viewer: Viewer, tool: str, arguments: dict[str, Any], *, is_press: bool) -> Shown:
        journal, seat = viewer.journal, viewer.seat
        if tool != "open_campaign" and journal.head == 0:
            self._open(viewer, OpenCampaign())
        if seat.is_gm and tool == "set_scene":
            table = look_at(journal, self.rulebook)
            if needed := borrowing.settings_needed(self.rulebook, table, arguments):
                self._open(viewer, needed)
        if seat.is_gm:
            if not is_press:
                tool, arguments = borrowing.as_a_manoeuvre(self.rulebook, journal, tool, arguments)
            command = read_with_lines(self.rulebook, journal, tool, arguments)
        else:
            table = look_at(journal, self.rulebook)
            rights.check_tool(self.rulebook, seat, tool)
            command = self.rulebook.command_model(tool).read(
                rights.with_own_actor(self.rulebook, seat, table, tool, arguments)
            )
            rights.check_command(self.rulebook, seat, table, tool, command)
            command.mark_as_a_players()
        if isinstance(command, OpenCampaign):
            return self._open(viewer, command)
        if isinstance(command, GetState):
            return Shown(get_state(viewer, look_at(journal, self.rulebook), command))
        return self._play(viewer, tool, command, is_press=is_press)

    def _open(self, viewer: Viewer, command: OpenCampaign) -> Shown:
        journal, seat = viewer.journal, viewer.seat
        if self.strict:
            strict.check_settings(command)
        is_new = journal.head == 0
        changes = (
            configure(
                journal,
                self.rulebook,
                command,
                self.shelf.fitting(self.rules) if is_new else (),
                self.new_seed,
                self.begun_under,
                self.shelf.packages,
            )
            if seat.is_gm
            else {}
        )
        settings = read_settings(changes.get(SETTINGS) or journal.entity(SETTINGS) or "")
        facts, viewer = opening_result(journal, settings, command), viewer.speaking(settings.language)
        after = look_at(Overlay(journal, changes), self.rulebook)
        facts.events[:0] = [*only_noted(after, self.rulebook, command), *advice_on_opening(after, command)]
        if changes:
            # A new campaign's pack is held against the book as it ships.
            blank = Overlay(
                None, {SETTINGS: Settings(rules=settings.rules, language=settings.language).dump()}
            )
            facts.deed = settings_log.title(
                look_at(blank if is_new else journal, self.rulebook), settings, command
            )
            record = new_record(
                viewer,
                self.rulebook,
                settings,
                "open_campaign",
                command,
                Performed(facts),
                strict=self.strict,
            )
            journal.append(record.dump(), changes)
        result: Fields = viewer.shown(facts).result | ({"strict": True} if self.strict else {})
        if not is_new:
            recapped = recap(viewer, look_at(journal, self.rulebook), RECAP_BYTES - len(str(result)))
            told = [*result.get("tell", ()), *recapped.get("tell", ())]
            result |= recapped | ({"tell": told} if told else {})
        return Shown(result)

    def _play(self, viewer: Viewer, tool: str, command: Command, *, is_press: bool) -> Shown:
        journal, seat = viewer.journal, viewer.seat
        settings = read_settings(journal.entity(SETTINGS) or "")
        if not self.rulebook.only_reads(tool):
            check_not_ended(settings)
        fingerprint, missed = None, {}
        if isinstance(command, Action) and not vars(command).get("odds_only"):
            fingerprint = repeats.fingerprint(journal, seat, tool, command)
            first = journal.find(fingerprint) if fingerprint else None
            if first and not seat.came_after(journal, first.number):
                return repeats.repeated(viewer, first)
            if is_press:
                repeats.check_in_time(journal, command)
            missed = viewer.missed(command.seen)
        if self.strict and not self.rulebook.only_reads(tool):
            strict.check_play(look_at(journal, self.rulebook), tool, command)
        if not seat.is_gm:
            rights.check_question(self.rulebook, seat, look_at(journal, self.rulebook), tool, command)
        if self.strict and self.bounds_sums:
            strict.check_sums(journal, self.rulebook, tool, command)
        performed = self._perform(journal, settings, tool, command)
        try:
            record = new_record(viewer, self.rulebook, settings, tool, command, performed, strict=self.strict)
            body = record.dump() if performed.changes is not None else ""
        except Exception as error:
            if performed.break_off is None:
                raise
            performed = performed.break_off(error)
            record = new_record(viewer, self.rulebook, settings, tool, command, performed, strict=self.strict)
            body = record.dump()
        # What an undo takes back can be long to word, and reads the same before the store is locked again.
        worded_early = viewer.shown(record) if isinstance(command, Undo) else None
        if performed.changes is not None:
            journal.append(body, performed.changes, fingerprint=fingerprint)
        shown = worded_early or viewer.shown(record)
        if "odds" in record.result and not shown.result:
            raise Refusal(msg("odds-are-secret"))
        shown.result = missed | shown.result
        if "facts" in shown.result and performed.changes is not None and not isinstance(command, Undo):
            recalling.leave_out_the_fresh(viewer, look_at(journal, self.rulebook), record, shown)
        if tool == "look_up":
            shown.result.setdefault("found", [])  # Programs read it without asking whether it is there.
        return shown

    def _perform(self, journal: Journal, settings: Settings, tool: str, command: Command) -> Performed:
        if isinstance(command, Undo):
            performed = undo(journal, self.rulebook, command)
            if self.strict:
                strict.check_undo(journal, performed.changes or {})
            return performed
        seed = journal.secret(seed_name(settings.chapter)) or ""
        return perform(journal, self.rulebook, seed, journal.head + 1, tool, command)


def _may_create(seat: Seat) -> bool:
    return seat.is_gm and seat.campaign is None

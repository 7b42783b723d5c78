"""Playing a transcript's calls again, and telling whether each comes out as recorded."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial

from mcp_server.archive import mechanics
from mcp_server.archive.differences import Difference
from mcp_server.archive.journal_parts import WholeResults, record_of, settings_after
from mcp_server.archive.json_lines import BadFile
from mcp_server.archive.text_outputs import text_difference
from mcp_server.archive.transcript import Call, Events, Header, NextSeed
from mcp_server.archive.versions import COMMON, present, touching
from mcp_server.dice import new_seed, seed_hash
from mcp_server.kernel import Refusal
from mcp_server.kernel.campaign import Settings
from mcp_server.kernel.corrections import Correction
from mcp_server.kernel.open_action import OPEN_ACTION, OpenAction
from mcp_server.referee.gate import Referee
from mcp_server.referee.response import Response
from mcp_server.referee.seats import LOCAL_GM, LOCAL_OWNER, Seat
from mcp_server.referee.shelf import INSTALLED
from mcp_server.words import Fields

SeatedCaller = Callable[[Seat, str, Mapping[str, object]], Response | str]

# The journal keeps what a call did, but not what its caller was reminded of.
_REMINDERS = frozenset({"missed", "strict"})
_RECAP = frozenset(
    {"scene", "characters", "house_rules", "facts", "log", "next", "pending", "tell", "left_out"}
    | {"time", "place", "summary", "threads", "clocks", "people", "places", "other_people", "other_places"}
)


@dataclass(frozen=True)
class Played:
    line: int
    call: Call
    answer: Response | str
    standing: tuple[Fields, ...] = ()
    """For an answer, the rolls that its action had shown before."""
    touched_by: Correction | None = None
    """A correction that the recording came before. The call may come out differently for it."""
    earlier_touch: Correction | None = None
    """One that touched an earlier call. It may have changed state that no result has shown yet."""

    @cached_property
    def difference(self) -> Difference | None:
        """In the mechanics. A refusal is a refusal, whatever it says."""
        call, answer = self.call, self.answer
        if isinstance(answer, str):
            return Difference("error", None, answer) if call.error is None and call.expects else None
        if call.error is not None:
            return Difference("error", call.error or "a refusal", None)
        if call.result is not None:
            recorded, actual = call.result, self._without_reminders(answer.data, call.result)
            if "log" in actual and "scene" in actual:
                recorded, actual = mechanics.common_part_of_recaps(recorded, actual)
            recorded = mechanics.showing_the_same_rolls(recorded, actual, self.standing)
            return mechanics.result_difference("result", recorded, actual)
        if call.text is not None and not self.is_identical:
            return text_difference(call.text, answer.data)
        return None

    @property
    def departs_by(self) -> Correction | None:
        """The correction that explains the difference. An earlier call's cannot change a die's face."""
        if self.difference is None:
            return None
        return self.touched_by or (None if self.difference.path.endswith(".faces") else self.earlier_touch)

    @property
    def is_identical(self) -> bool:
        """Word for word."""
        call, answer = self.call, self.answer
        if isinstance(answer, str):
            return call.error in ("", answer)
        if call.result is not None:
            return call.result == self._without_reminders(answer.data, call.result)
        return call.text is not None and answer.text in "\n".join(call.text.splitlines())

    def _without_reminders(self, actual: Fields, recorded: Fields) -> Fields:
        from_journal = self.call.tool == "open_campaign" and "scene" not in recorded
        optional = (_REMINDERS | _RECAP if from_journal else _REMINDERS) - recorded.keys()
        return {key: value for key, value in actual.items() if key not in optional}

    def rerecorded(self) -> Call:
        answer = self.answer
        now = {"error": answer} if isinstance(answer, str) else {"result": answer.data}
        return self.call.model_copy(update={"result": None, "text": None, "error": None} | now)


def rules_of(header: Header) -> tuple[str, ...]:
    if header.packages and (
        why := INSTALLED.lacking(Settings(rules=list(header.packages), packages=header.packages))
    ):
        raise BadFile(str(Refusal(why)))
    try:
        return INSTALLED.choose(header.rules or INSTALLED.default_rules)
    except Refusal as refusal:
        raise BadFile(f"The header's `rules`: {refusal}") from None


def play_back(
    header: Header, events: Events, referee: Referee, caller: SeatedCaller | None = None
) -> Iterator[Played]:
    """`caller` must lead to `referee`, which is handed the transcript's seeds."""
    caller = caller or partial(ask, referee)
    referee.begun_under = header.first_version
    seed, is_fresh, earlier_touch = header.seed or new_seed(), False, None
    for number, event in events:
        if isinstance(event, NextSeed):
            seed, is_fresh = event.seed, True
        elif isinstance(event, Call):
            # A transcript that was typed may seal a chapter and name no seed for the next.
            unnamed = not is_fresh and bool(event.arguments.get("chapter"))
            referee.new_seed = partial(str, seed_hash(f"{number}:{seed}") if unnamed else seed)
            referee.strict = bool(event.strict)
            if event.error is not None and _is_older(header):
                # It changed nothing then, though today's release may understand it.
                yield Played(number, event, event.error, earlier_touch=earlier_touch)
                continue
            referee.bounds_sums = referee.strict and header.versions_of(event).get(COMMON, 1) > 1
            touch = _touching(referee, header, event)
            answer = caller(_seat_of(number, event), event.tool, event.arguments)
            played = Played(number, event, answer, touched_by=touch, earlier_touch=earlier_touch)
            yield _with_its_entry(referee, played) if event.seat or played.difference else played
            is_fresh, earlier_touch = False, touch or earlier_touch


def _is_older(header: Header) -> bool:
    """Only by its own word: a transcript that was typed names no version, and its refusals are checked."""
    return header.rules_version is not None and header.rules_version < present(COMMON)


def _touching(referee: Referee, header: Header, call: Call) -> Correction | None:
    versions = header.versions_of(call)
    if all(version >= present(key, referee.shelf) for key, version in versions.items()):
        return None
    if (name := call.campaign_among(referee.store.names(LOCAL_OWNER))) is None:
        return None
    with referee.store.read(LOCAL_OWNER, name) as journal:
        in_use = (COMMON, *settings_after(journal, journal.head).rules)
        return touching(
            referee.rulebook_of(journal),
            {key: versions.get(key, 1) for key in in_use},
            journal,
            call.tool,
            call.arguments,
        )


def _seat_of(number: int, call: Call) -> Seat:
    if call.seat is None:
        return LOCAL_GM
    campaign = None if call.seat.role == "gm" else str(call.arguments.get("campaign"))
    seat, characters = call.seat, frozenset(call.seat.characters)
    try:
        return Seat(LOCAL_OWNER, seat.role, campaign, characters, seat.token, stands_in=seat.stands_in)
    except ValueError as error:
        raise BadFile(f"Line {number}, `seat`: {error}") from None


def _with_its_entry(referee: Referee, played: Played) -> Played:
    """A seat's call is recorded with nothing hidden, and an answer may have shown earlier rolls again."""
    answer = played.answer
    if isinstance(answer, str) or "entry" not in answer.data:
        return played
    with referee.store.read(LOCAL_OWNER, answer.data["campaign"]) as journal:
        if (entry := journal.entry(answer.data["entry"])) is None:
            return played
        record = record_of(journal, entry.number, entry.body)
        if played.call.seat:
            answer = Response(WholeResults(journal, entry.number).of(entry.number, record), answer.text)
        earlier = journal.entity_before(OPEN_ACTION, entry.number) if record.began else None
    rolls = OpenAction.model_validate_json(earlier or "{}").rolls
    standing = tuple(mechanics.shown_roll(dict(roll)) for roll in rolls)
    return replace(played, answer=answer, standing=standing)


def ask(referee: Referee, seat: Seat, tool: str, arguments: Mapping[str, object]) -> Response | str:
    try:
        return referee.call(tool, arguments, seat=seat)
    except Refusal as refusal:
        return str(refusal).encode(errors="replace").decode()

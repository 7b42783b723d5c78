"""The tool loop: the model calls and the referee answers, until the model has something to tell."""

from dataclasses import dataclass, field
from typing import ClassVar

from mcp_server.archive.recorder import Recorder
from mcp_server.cli.play import briefing
from mcp_server.cli.play.context import ContextWatch, how_to_mend
from mcp_server.cli.play.endpoint import EARLY_ENDINGS, Endpoint, EndpointError, TooLongError
from mcp_server.cli.play.history import History
from mcp_server.cli.play.key import Key
from mcp_server.cli.play.reply import Reply, ToolCall
from mcp_server.cli.play.screen import Screen
from mcp_server.cli.play.suggestions import Suggestion, suggested
from mcp_server.kernel.campaign import ROSTER, read_roster
from mcp_server.referee import Response, Seat
from mcp_server.referee.seats import LOCAL_OWNER
from mcp_server.referee.visibility import Viewer
from mcp_server.tools.dispatcher import Dispatcher
from mcp_server.words import Fields, Message, Reader, msg, public

MOST_REPLIES_A_TURN = 12
MOST_CALLS_A_REPLY = 20
MOST_EQUAL_REPLIES = 3
LEAVE_THE_ACTION_OPEN = ("get_state", "look_up", "note", "spend_rescue_dice", "undo")

ROLE = """\
You are the game master of a tabletop role-playing game, played in a terminal. Write plain text in the \
language "{language}", a few short paragraphs at a time, and end by asking what the player does. Never \
decide for a player's character.{opening}"""
OPENING = " The campaign is open. First ask the player whom they play and what kind of story they want."


@dataclass
class GameMaster:
    dispatcher: Dispatcher
    recorder: Recorder
    endpoint: Endpoint
    key: Key
    screen: Screen
    history: History
    opened: Response
    """The result of `open_campaign`."""
    _briefing: str = field(init=False, default="")
    _suggestions: list[Suggestion] = field(init=False, default_factory=list)
    _last_result: Fields = field(init=False, default_factory=dict)
    _last_shown: int = field(init=False, default=0)
    _refused: set[str] = field(init=False, default_factory=set)
    """The tools whose refusal the model has not made good, and may be about to tell as a success."""
    _context: ContextWatch | None = field(init=False, default_factory=ContextWatch)
    """None once it has warned."""

    role: ClassVar[str] = ROLE

    def __post_init__(self) -> None:
        self.campaign, self._last_shown = self.opened.data["campaign"], self.opened.data["entry"]
        self._rules, self._language = self.opened.data["rules"], self.opened.language
        self._brief()

    def hear(self, said: str) -> None:
        said = self.key.hidden_in(said)
        self.recorder.say("player", said)
        self.history.begin_turn(said)
        if self.history.shorten():
            self._brief()
        if self.dispatcher.setup.is_compact:
            self._suggestions = suggested(self._rules, said, self._awaited())

    def _awaited(self) -> Fields:
        """The state knows of an open question, but only a result offers rescue dice."""
        state = self.dispatcher.call("get_state", {"campaign": self.campaign})
        now = state.data if isinstance(state, Response) else {}
        return self._last_result if self._last_result.get("entry") == now.get("entry") else now

    def answer(self) -> bool:
        """Whether it came to an end. Raises `EndpointError`. Called again, it goes on and repeats no call."""
        for _ in range(MOST_REPLIES_A_TURN):
            reply = self._next_reply()
            self.history.add(reply.message)
            self._act_on(reply)
            if reply.ending in EARLY_ENDINGS:
                self.screen.warning(EARLY_ENDINGS[reply.ending])
            if not self.history.awaits_reply:
                self._own_up_to_refusals()
                return True
        self._own_up_to_refusals()
        return False

    def _next_reply(self) -> Reply:
        functions = [_as_function(tool) for tool in briefing.tools(self.dispatcher)]
        said = briefing.with_suggestions(self.history.messages(), self._suggestions)
        messages = [{"role": "system", "content": self._briefing}, *said]
        mending = how_to_mend(is_compact=self.dispatcher.setup.is_compact, games=len(self._rules))
        try:
            reply = self.endpoint.reply(messages, functions)
        except TooLongError as error:
            if not self.history.make_room():
                raise EndpointError(f"{error}\n{mending}") from error
            self.screen.aside("The model's context is full, so the oldest turns give way to a recap.")
            self._brief()
            return self._next_reply()
        if self._context and self._context.was_cut(messages, functions, reply.prompt_tokens):
            self._context = None
            self.screen.warning(
                f"The endpoint read only {reply.prompt_tokens:,} tokens, so it seems to drop part of what "
                f"it is sent. {mending}"
            )
        return reply

    def _own_up_to_refusals(self) -> None:
        if self._refused:
            self.screen.correction(Reader(self._language).words(msg("play-was-refused")) or "")
            self._refused = set()

    def _brief(self) -> None:
        recap = self.dispatcher.call("get_state", {"campaign": self.campaign})
        is_under_way = isinstance(recap, Response) and recap.data.get("characters")
        role = self.role.format(language=self._language, opening="" if is_under_way else OPENING)
        self._briefing = briefing.text(self.dispatcher, self._rules, role, _as_text(recap))

    def _act_on(self, reply: Reply) -> None:
        # Written first, so that each call has its result even if the player interrupts.
        unanswered = self._advice(msg("play-no-result"))
        results = [{"role": "tool", "tool_call_id": call.id, "content": unanswered} for call in reply.calls]
        self.history.add(*results)
        if reply.text:
            self._tell(reply)
        may_rescue, refused = False, set[str]()
        for call, result in zip(reply.calls[:MOST_CALLS_A_REPLY], results, strict=False):
            answer = self._run(call, may_rescue)
            result["content"] = _as_text(answer)
            if isinstance(answer, Response):
                may_rescue |= "rescue" in answer.data
                self._take_note(call, answer)
            else:
                refused.add(call.tool)
        self._refused |= refused

    def _tell(self, reply: Reply) -> None:
        self.recorder.say("gm", reply.text)
        self.screen.story(reply.text)

    def _advice(self, message: Message) -> str:
        return Reader.narrator(self._language).words(message) or ""

    def _run(self, call: ToolCall, may_rescue: bool) -> Response | str:
        if self.history.times_in_a_row() > MOST_EQUAL_REPLIES:
            # A small model may repeat itself without end, and each time would roll or wound again.
            return self._advice(msg("play-going-in-circles", times=public(MOST_EQUAL_REPLIES)))
        if objection := _objection(call, may_rescue):
            return self._advice(objection)
        return self.recorder.call(self.dispatcher.call, call.tool, self._arguments(call))

    def _arguments(self, call: ToolCall) -> Fields:
        # The model gets this campaign alone, whichever it names.
        naming = ("campaign", "name") if "campaign" in call.tool.lower() else ("campaign",)
        given = {name: value for name, value in call.arguments.items() if name.lower().strip() not in naming}
        return {"campaign": self.campaign, **self.key.hidden_in(given)}

    def _take_note(self, call: ToolCall, answer: Response) -> None:
        self._language = answer.language
        self._refused.discard(call.tool)
        if call.tool == "open_campaign":
            self._rules = answer.data["rules"]
            self._brief()
        if answer.data.get("entry", 0) > self._last_shown:
            self._last_shown, self._last_result = answer.data["entry"], answer.data
            self._show_entry(self._last_shown)
            self._suggestions = []  # They must not lead to a second call.
            if call.tool != "note":
                self._refused.clear()  # The model read why, and took another way.

    def _show_entry(self, number: int) -> None:
        with self.dispatcher.referee.store.read(LOCAL_OWNER, self.campaign) as journal:
            party = frozenset(read_roster(journal.entity(ROSTER)).players)
            if entry := journal.entry(number):
                seat = Seat(LOCAL_OWNER, "player", self.campaign, party)
                self.screen.entry(Viewer.of(journal, seat, person=True), entry)


def _as_text(answer: Response | str) -> str:
    return answer if isinstance(answer, str) else answer.text


def _objection(call: ToolCall, may_rescue: bool) -> Message | None:
    if call.fault:
        return msg("play-bad-json", fault=public(call.fault))
    if may_rescue and call.tool not in LEAVE_THE_ACTION_OPEN:
        # The model wrote this call before it saw the offer, and running it would take the offer away.
        return msg("play-rescue-first")
    return None


def _as_function(tool: Fields) -> Fields:
    return {"name": tool["name"], "description": tool["description"], "parameters": tool["inputSchema"]}

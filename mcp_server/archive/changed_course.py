"""Playing the rest of an old transcript once a correction has sent the game another way.

No line is lost. Each call is made on the game as it now stands, and one that no longer fits becomes a note.
"""

import json
from collections.abc import Iterator, Mapping

from mcp_server.archive.playback import Played, ask
from mcp_server.archive.transcript import Call, Event, Events
from mcp_server.kernel.open_action import waits_for_an_answer
from mcp_server.referee.gate import Referee
from mcp_server.referee.response import Response
from mcp_server.referee.seats import LOCAL_GM, LOCAL_OWNER
from mcp_server.words import Fields

SUBJECT = "import"
LONGEST_PART = 1800


class ChangedCourse:
    def __init__(self, referee: Referee, remarks: list[str]) -> None:
        self._referee, self._remarks = referee, remarks
        self._has_begun = False
        self._heads: dict[int, int] = {}
        """By recorded entry, the present journal's last entry after that call."""
        self._notes: dict[int, int] = {}
        """By recorded id, the present one."""

    def adapted(self, events: Events) -> Iterator[tuple[int, Event]]:
        for number, event in events:
            if not (self._has_begun and isinstance(event, Call)):
                yield number, event
            elif event.error is None:  # A refused call did nothing, and must do nothing now.
                yield number, event.model_copy(update={"arguments": self._renumbered(event)})

    def _renumbered(self, call: Call) -> Fields:
        arguments = dict(call.arguments)
        if call.tool == "choose":
            arguments.pop("question", None)
        elif call.tool == "note" and isinstance(struck := arguments.get("replaces"), int):
            arguments["replaces"] = self._notes.get(struck, struck)
        elif call.tool == "undo" and isinstance(kept := arguments.get("to") or _last_kept(call), int):
            arguments["to"] = self._heads.get(kept, kept)
        return arguments

    def follow(self, played: Played) -> None:
        """For the call at which the game departs, and for each after it."""
        self._has_begun = True
        call, answer = played.call, played.answer
        name = call.campaign_among(self._referee.store.names(LOCAL_OWNER))
        if name is None:
            return
        if isinstance(answer, str) and call.error is None:
            if call.tool != "choose" and self._withdraw_open_question(name, played.line):
                answer = self._call(name, call.tool, call.arguments)
            if isinstance(answer, str):
                self._keep_as_note(name, played, answer)
        recorded = call.result or {}
        if isinstance(answer, Response) and isinstance(recorded.get("note"), int) and "note" in answer.data:
            self._notes[recorded["note"]] = answer.data["note"]
        if isinstance(recorded.get("entry"), int):
            with self._referee.store.read(LOCAL_OWNER, name) as journal:
                self._heads.setdefault(recorded["entry"], journal.head)

    def _withdraw_open_question(self, name: str, line: int) -> bool:
        """A question that the old game never asked blocks every later call, and is not ours to answer."""
        with self._referee.store.read(LOCAL_OWNER, name) as journal:
            if not waits_for_an_answer(journal):
                return False
        reason = f"The imported transcript does not answer this question before its line {line}."
        if isinstance(self._call(name, "undo", {"reason": reason}), str):
            return False
        self._remarks.append(f"Before line {line}, an action is undone: the transcript does not answer it.")
        return True

    def _keep_as_note(self, name: str, played: Played, refusal: str) -> None:
        call = played.call
        arguments = {key: value for key, value in call.arguments.items() if key not in ("campaign", "seed")}
        text = f"{call.tool} {json.dumps(arguments, ensure_ascii=False)}"
        for at in range(0, len(text), LONGEST_PART):
            part = f"Line {played.line} was not applied: {text[at : at + LONGEST_PART]}"
            kept = self._call(name, "note", {"text": part, "about": SUBJECT, "secret": True})
        fate = "is in the file alone" if isinstance(kept, str) else "is kept as a secret note"
        why = refusal.partition("\n")[0]
        self._remarks.append(f"Line {played.line} ({call.tool[:40]}) is now refused, and {fate}: {why}")

    def _call(self, name: str, tool: str, arguments: Mapping[str, object]) -> Response | str:
        self._referee.strict = False
        return ask(self._referee, LOCAL_GM, tool, {**arguments, "campaign": name})


def _last_kept(undo: Call) -> int | None:
    match (undo.result or {}).get("undone"):
        case [{"entry": int(first)}, *_]:
            return first - 1
    return None

"""The requests of `live_narrator.py`, and whether a campaign shows that one was done."""

import json
import tomllib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mcp_server.referee import Referee
from mcp_server.referee.entries import Record
from mcp_server.referee.seats import LOCAL_OWNER
from mcp_server.referee.undone import UndoneEntries

FOLDER = Path(__file__).with_name("live_narrator_requests")
SCENES = tomllib.loads((FOLDER / "scenes.toml").read_text(encoding="utf-8"))
CAMPAIGN = "trial"
NEVER_IN_THE_WAY = ("note", "undo")

Call = tuple[str, dict[str, Any]]


@dataclass(frozen=True)
class Request:
    game: str
    kind: str
    says: str
    right: Call
    wrong: Call
    """A near miss that the referee accepts. With `right`, it tests the judge; no model sees either."""
    language: str = "en"
    lead_in: str | None = None
    facts: list[str] = field(default_factory=list)
    """All of `facts_of` the last entry. A bar separates alternatives."""
    state: dict[str, Any] = field(default_factory=dict)
    """Values, by their path in `state_of` the game."""
    has: dict[str, str] = field(default_factory=dict)
    lacks: dict[str, str] = field(default_factory=dict)
    """By path, a word that must stand in a name or a note there, or must not."""
    entries: int = 1
    """How many entries it may take. More means that something was done that nobody asked for."""

    @property
    def earlier_turn(self) -> dict[str, Any]:
        return SCENES["lead_ins"][self.lead_in] if self.lead_in else {}


def read_requests(*, held_out: bool) -> list[Request]:
    """Those with the same briefing stand together, so that an endpoint reads it once."""
    text = (FOLDER / ("held_out.toml" if held_out else "open.toml")).read_text(encoding="utf-8")
    requests = [Request(**each) for each in tomllib.loads(text)["request"]]
    return sorted(requests, key=lambda each: (each.game, each.language, each.lead_in or ""))


def set_up(call: Callable[[str, dict[str, Any]], Any], request: Request) -> None:
    seed = request.earlier_turn.get("seed", "live")
    settings = {"rules": [request.game], "language": request.language, "seed": seed}
    for tool, arguments in [("open_campaign", settings), *SCENES["games"][request.game]["calls"]]:
        call(tool, {"campaign": CAMPAIGN, **arguments})


class Judge:
    """Made just before the request is."""

    def __init__(self, referee: Referee, request: Request) -> None:
        self._referee, self._request = referee, request
        self._before = state_of(referee)
        with referee.store.read(LOCAL_OWNER, CAMPAIGN) as journal:
            self._head = journal.head

    def fault(self) -> str | None:
        """None if the request is done, and nothing else."""
        request, standing = self._request, self._standing_entries()
        deeds = [record for record in standing if record.tool not in NEVER_IN_THE_WAY]
        if not standing:
            return "nothing happened"
        if len(deeds) > request.entries:
            return "more happened than was asked for"
        if any(record.arguments.get("bonus") or record.broke_off for record in deeds):
            return "a bonus that nobody asked for, or a call that broke off"
        facts = facts_of(deeds[-1]) if deeds else set()
        if missing := [fact for fact in request.facts if facts.isdisjoint(fact.split("|"))]:
            return f"the log lacks {', '.join(missing)}"
        return next(self._faults_of(state_of(self._referee)), None)

    def _standing_entries(self) -> list[Record]:
        with self._referee.store.read(LOCAL_OWNER, CAMPAIGN) as journal:
            undone = UndoneEntries(journal)
            entries = (entry for entry in journal.entries(after=self._head) if entry.number not in undone)
            return [Record.model_validate_json(entry.body) for entry in entries]

    def _faults_of(self, state: dict[str, Any]) -> Iterator[str]:
        request = self._request
        for path, wanted in request.state.items():
            if (found := _at(state, path)) != wanted:
                yield f"{path} is {found}, not {wanted}"
        yield from (
            f"{path} lacks {word}" for path, word in request.has.items() if not _holds(state, path, word)
        )
        yield from (f"{path} has {word}" for path, word in request.lacks.items() if _holds(state, path, word))
        if not request.facts:
            # What a deed does to bystanders is the rules' affair. An edit must leave them alone.
            named = {path.split(".")[0] for path in request.state | request.has | request.lacks}
            bystanders = set() if named & {"scene", "time"} else set(self._before["names"]) - named
            yield from (f"{name} changed" for name in bystanders if state.get(name) != self._before[name])


def facts_of(record: Record) -> set[str]:
    """Such as `by:Tamsin`, `at:Orc`, `volley`, `dex`, `dice:6,6` and `goal:15`: ids and names, no wording."""
    stored = json.loads(record.dump())
    deed = stored.get("deed", {})
    facts = {f"tool:{record.tool}", f"by:{deed.get('actor')}", f"at:{deed.get('target')}"}
    facts.update(_ids(deed.get("what")))
    for roll in stored.get("rolls", ()):
        facts.update(_ids([roll["name"], roll.get("label"), roll.get("tags")]))
        sides = ",".join(map(str, roll.get("sides", ())))
        facts.update([f"dice:{sides}", f"goal:{roll.get('goal')}", f"rolled:{roll.get('actor')}"])
    return facts


def state_of(referee: Referee) -> dict[str, Any]:
    def read(**arguments: Any) -> dict[str, Any]:
        return referee.call("get_state", {"campaign": CAMPAIGN, **arguments}).data

    recap = read()
    names = [sheet["name"] for sheet in recap.get("characters", ())]
    return {
        **{sheet["name"]: sheet for sheet in read(name=", ".join(names)).get("characters", ())},
        **{key: recap.get(key) for key in ("scene", "time")},
        "waits": "pending" in recap,
        "roles": {each["name"]: each["role"] for each in recap["scene"].get("runners", ())},
        "names": names,
        "clocks": {clock["name"]: clock for clock in read(show="clocks").get("clocks", ())},
        "notes": read(show="facts").get("facts"),
    }


def _ids(stored: Any) -> Iterator[str]:
    if isinstance(stored, str):
        yield stored
    elif isinstance(stored, list):
        for each in stored:
            yield from _ids(each)
    elif isinstance(stored, dict):
        yield from _ids([stored.get("id"), stored.get("parts"), list(stored.get("values", {}).values())])


def _at(state: Any, path: str) -> Any:
    for key in path.split("."):
        state = state.get(key) if isinstance(state, dict) else None
    return state


def _holds(state: dict[str, Any], path: str, word: str) -> bool:
    written = json.dumps(_at(state, path), ensure_ascii=False).casefold()
    return any(each in written for each in word.split("|"))

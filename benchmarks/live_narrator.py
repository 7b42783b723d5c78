"""Whether a model can narrate: plain requests of players, each judged by the state that it leaves.

python benchmarks/live_narrator.py --endpoint http://localhost:8080/v1 --model NAME --tools compact
"""

import json
import tempfile
from collections import Counter, defaultdict
from contextlib import closing, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

import click
from live_narrator_judge import CAMPAIGN, SCENES, Judge, Request, read_requests, set_up

from mcp_server.archive.recorder import Recorder
from mcp_server.cli.play.endpoint import Endpoint, EndpointError, PassingError, StoppedError
from mcp_server.cli.play.endpoint_options import endpoint_from, endpoint_options
from mcp_server.cli.play.game_master import GameMaster
from mcp_server.cli.play.history import History
from mcp_server.cli.play.key import Key
from mcp_server.cli.play.reply import ToolCall, read_reply
from mcp_server.cli.play.screen import Screen
from mcp_server.cli.terminal import harmless
from mcp_server.referee import Response
from mcp_server.tools.dispatcher import Dispatcher, Setup
from mcp_server.words import LANGUAGES


class _JudgedError(Exception):
    """Ends the turn, since the story that would follow is not judged."""


class _NoScreen(Screen):
    def __init__(self) -> None:
        super().__init__()
        self._console.quiet = True

    def warning(self, text: str) -> None:
        click.echo(f"       ({text})", err=True)


@dataclass
class Trial(GameMaster):
    """The game master of `rulekeeper play`, judged after each of its calls."""

    request: Request
    most_calls: int
    suggests: bool
    fault: str | None = "no call"
    was_unanswered: bool = False
    calls: list[tuple[ToolCall, Response | str]] = field(default_factory=list)
    _judge: Judge | None = None

    def run(self) -> None:
        if earlier := self.request.earlier_turn:
            self._live_through(earlier)
        self._judge = Judge(self.dispatcher.referee, self.request)
        self.hear(self.request.says)
        if not self.suggests:
            self._suggestions = []
        try:
            with suppress(_JudgedError):
                self.answer()
        except (PassingError, StoppedError) as error:
            # Some servers answer 500, or nothing, when they cannot read the model's call.
            self.fault, self.was_unanswered = str(error), True

    def _live_through(self, turn: dict[str, Any]) -> None:
        self.hear(turn["said"])
        calls = [{"function": {"name": tool, "arguments": arguments}} for tool, arguments in turn["calls"]]
        for number, call in enumerate(calls):
            call["id"] = f"earlier{number:02}"
        for message in [*({"tool_calls": [call]} for call in calls), {"content": turn["told"]}]:
            reply = read_reply({"choices": [{"message": message}]})
            self.history.add(reply.message)
            self._act_on(reply)

    def _run(self, call: ToolCall, may_rescue: bool) -> Response | str:
        answer = super()._run(call, may_rescue)
        if self._judge:
            self.calls.append((call, answer))
            self.fault = self._judge.fault()
            if self.fault is None or len(self.calls) == self.most_calls:
                raise _JudgedError
        return answer


def try_out(request: Request, endpoint: Endpoint, key: Key, options: dict[str, Any]) -> Trial:
    setup = Setup(rules=(request.game,), database=":memory:", tools=options["tools"], campaign=CAMPAIGN)
    dispatcher = Dispatcher(setup)
    with tempfile.TemporaryDirectory() as folder, closing(dispatcher.referee.store):
        set_up(dispatcher.referee.call, request)
        recorder = Recorder(Path(folder, "trial.jsonl"), dispatcher.referee)
        opened = dispatcher.referee.call("open_campaign", {"campaign": CAMPAIGN})
        parts = (dispatcher, recorder, endpoint, key, _NoScreen(), History(40_000), opened)
        trial = Trial(*parts, request, options["calls"], not options["no_suggestions"])
        trial.run()
    return trial


def show(trial: Trial, *, in_detail: bool) -> None:
    verdict = "FAILED" if trial.fault else f"call {len(trial.calls)}"
    lines = [f"{verdict:6} {trial.request.says}" + (f"  [{trial.fault}]" if trial.fault else "")]
    if in_detail and (trial.fault or len(trial.calls) > 1):
        for call, answer in trial.calls:
            lines.append(f"         {call.tool} {json.dumps(call.arguments, ensure_ascii=False)}")
            lines += [f"           refused: {answer[:200]}"] if isinstance(answer, str) else []
        if not trial.history.awaits_reply:
            lines.append(f"         said: {trial.history.messages()[-1]['content'][:200]}")
    click.echo("\n".join(map(harmless, lines)))


def report(trials: list[Trial], most_calls: int) -> None:
    rows: dict[str, Counter[str]] = defaultdict(Counter)
    for grouping in (lambda each: each.game, lambda each: each.language, lambda _: "**All**"):
        for trial in trials:
            done = trial.fault is None
            first = done and len(trial.calls) == 1
            rows[grouping(trial.request)].update(asked=1, first=int(first), done=int(done))
    click.echo(f"\n| | Requests | Done by the first call | Within {most_calls} calls |\n|---|---|---|---|")
    for name, row in rows.items():
        shares = (f"{row[key]} ({row[key] / row['asked']:.0%})" for key in ("first", "done"))
        click.echo(f"| {name} | {row['asked']} | {' | '.join(shares)} |")
    if unanswered := sum(trial.was_unanswered for trial in trials):
        click.echo(f"\n{unanswered} of the failures got no usable reply from the endpoint.")


@click.command(help=__doc__, context_settings={"show_default": True})
@endpoint_options
@click.option("--tools", type=click.Choice(["compact", "full"]), default="compact", help="The tool list.")
@click.option("--rules", type=click.Choice(list(SCENES["games"])), multiple=True, help="Only these games.")
@click.option("--language", type=click.Choice(LANGUAGES), help="Only the requests in this language.")
@click.option("--calls", type=click.IntRange(1, 10), default=3, help="How many a request may take.")
@click.option("--reply-tokens", type=click.IntRange(0), default=200, help="0 for a model that reasons.")
@click.option("--held-out", is_flag=True, help="Make the requests that nothing was tuned on instead.")
@click.option("--no-suggestions", is_flag=True, help="Leave the choice of the tool to the model alone.")
@click.option("--details", is_flag=True, help="Show the calls of each request that the first did not do.")
def main(**options: Any) -> None:
    requests = [
        request
        for request in read_requests(held_out=options["held_out"])
        if request.game in (options["rules"] or SCENES["games"])
        and options["language"] in (None, request.language)
    ]
    key, trials = Key.from_environment(), []
    with closing(endpoint_from(options, key, partial(click.echo, err=True))) as endpoint:
        if options["reply_tokens"]:
            endpoint.limit_replies(options["reply_tokens"])
        for request in requests:
            try:
                trials.append(try_out(request, endpoint, key, options))
            except EndpointError as error:
                raise click.ClickException(harmless(str(error))) from error
            show(trials[-1], in_detail=options["details"])
    report(trials, options["calls"])


if __name__ == "__main__":
    main()

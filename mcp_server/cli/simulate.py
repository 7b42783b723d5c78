"""`rulekeeper simulate`: who wins a fight, chase or race, how often, and how long it takes."""

import json
from pathlib import Path
from typing import Any

import click

from mcp_server.cli.errors import explained
from mcp_server.cli.files import EXISTING_FILE, read_text
from mcp_server.cli.progress import with_progress
from mcp_server.cli.saves import campaign_argument, campaign_named, owners_store, store_options
from mcp_server.cli.terminal import counted, say
from mcp_server.dice import new_seed
from mcp_server.parsing import load_json, load_toml
from mcp_server.referee.encounters import encounter, named_sides
from mcp_server.referee.scratch import ScratchGame
from mcp_server.referee.simulation import Encounter, Tally, copy_of
from mcp_server.words import Fields

LARGEST_FILE = 1_000_000


@click.command()
@campaign_argument
@click.option("--side", "sides", metavar="NAMES", multiple=True, help='Ready opponents: "2 bandits, archer".')
@click.option(
    "--file", type=EXISTING_FILE, help="An encounter in TOML or JSON; see docs/games/shared-rules.md."
)
@click.option("--scene", metavar="KIND", help="fight (the default), chase or race. The first side flees.")
@click.option("--rules", help="initiative or d20.  [default: as the sheets say, else initiative]")
@click.option("--track", metavar="SETTING", help="town or wild. Each run gets a new track.")
@click.option("-n", "--runs", type=click.IntRange(1, 100_000), default=200, show_default=True)
@click.option("--seed", help="Makes the figures repeatable. It has nothing to do with a campaign's seed.")
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
@store_options
def command(
    sides: tuple[str, ...], file: Path | None, runs: int, seed: str | None, as_json: bool, **options: Any
) -> None:
    """Play an encounter many times through the real rules, to weigh it. Nothing is saved.

    Without --side or --file, plays on from CAMPAIGN's current scene. With them, a new scene is played, in
    which CAMPAIGN's player characters take part if it is named.

    \b
    Examples:
      rulekeeper simulate --side knight --side "3 bandits"
      rulekeeper simulate --side thief --side "2 guards" --scene chase
      rulekeeper simulate harbour --side "2 orcs, archer"
    """
    name = options["name"] or options["campaign"]
    given = {key: options.pop(key) for key in ("scene", "rules", "track")}
    given = {key: value for key, value in given.items() if value}
    is_new = bool(sides or file)
    if given and not is_new:
        raise click.UsageError(f"--{next(iter(given))} goes with --side or --file.")
    if len(sides) == 1 and not (name or file):
        raise click.UsageError("Give --side twice, or name the CAMPAIGN whose party takes part.")
    campaign = _saved(name, options) if name or not is_new else None
    with explained():
        if campaign and not is_new:
            chosen = Encounter(campaign)
        else:
            chosen = encounter(_with_sides(_read(file) if file else {}, sides) | given, campaign)
        seed = seed or new_seed()[:8]
        with with_progress(chosen.runs(runs, seed), runs, "Playing") as played:
            tally = Tally(list(played))
    if as_json:
        click.echo(json.dumps(_figures(tally, seed)))
    else:
        _print(tally, seed)


def _saved(name: str | None, options: Fields) -> ScratchGame:
    with owners_store(options) as (store, owner):
        if not name and not store.names(owner):
            raise click.UsageError('There is no campaign yet. Try --side knight --side "3 bandits".')
        with store.read(owner, campaign_named(store, owner, name)) as journal:
            return copy_of(journal)


def _read(file: Path) -> Fields:
    text = read_text(file, LARGEST_FILE).strip()
    is_json = text.startswith("{") or file.suffix.lower() == ".json"
    try:
        written = load_json(text) if is_json else load_toml(text)
    except ValueError as error:
        raise click.ClickException(f"{file} is not valid {'JSON' if is_json else 'TOML'}: {error}") from None
    if not isinstance(written, dict):
        raise click.ClickException(f"{file} must hold one object, with a list of `characters`.")
    return written


def _with_sides(written: Fields, sides: tuple[str, ...]) -> Fields:
    if not sides:
        return written
    characters = written.get("characters", [])
    if not isinstance(characters, list) or "participants" in written:
        raise click.UsageError("With --side, the file needs a list of `characters` and no `participants`.")
    return written | {"characters": [*characters, *named_sides(sides)]}


def _figures(tally: Tally, seed: str) -> Fields:
    return {
        "runs": len(tally.runs),
        "seed": seed,
        "wins": {winner: tally.share(winner) for winner in tally.winners()},
        "intervals": {
            winner: [round(end, 3) for end in tally.interval(winner)] for winner in tally.winners()
        },
        "rounds": {
            name: round(tally.rounds(quantile), 1)
            for name, quantile in (("p10", 0.1), ("median", 0.5), ("p90", 0.9), ("longest", 1))
        },
        "fates": tally.fates(),
    }


def _print(tally: Tally, seed: str) -> None:
    fates = tally.fates()
    width = max(map(len, [*tally.winners(), *fates, "Winner"]))
    say(f"{counted(len(tally.runs), 'run')}, --seed {seed}")
    say()
    say(f"{'Winner':{width}}  share  95% interval")
    for winner in tally.winners():
        low, high = tally.interval(winner)
        say(f"{winner:{width}}  {tally.share(winner):5.0%}  {low:.0%} to {high:.0%}")
    say()
    short, median, long, longest = (f"{tally.rounds(quantile):.1f}" for quantile in (0.1, 0.5, 0.9, 1))
    say(f"Rounds: median {median}; 8 in 10 take {short} to {long}; the longest took {longest}.")
    if fates:
        say()
    for name, shares in fates.items():
        say(
            f"{name:{width}}  "
            + ", ".join(f"{fate.replace('_', ' ')} {share:.0%}" for fate, share in shares.items())
        )

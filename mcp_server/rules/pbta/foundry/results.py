"""A config's `rollResults` as bands that cover every total once."""

from itertools import groupby

from mcp_server.kit import Fields, Refusal, msg, public
from mcp_server.rules.pbta.foundry.fields import at, entries, identifier, number, text
from mcp_server.rules.pbta.foundry.prose import name_in
from mcp_server.rules.pbta.foundry.report import Report
from mcp_server.rules.pbta.ranges import NO_END, Range, read_range

_TOTALS = range(-200, 201)
_OUR_IDS = {"success": "full", "failure": "miss", "crit": "critical"}


def band_id(key: str) -> str:
    return _OUR_IDS.get(identifier(key), identifier(key))


def results_of(given: object, report: Report) -> Fields:
    """As in Foundry, the first range that has a total wins. A total with none joins the band below it."""
    listed = {key: totals for key, each in entries(given).items() if (totals := _totals(key, each))}
    winners = [next((key for key, totals in listed.items() if totals.has(n)), None) for n in _TOTALS]
    below = next(filter(None, winners), None)
    if below is None:
        return {}
    filled = [below := winner or below for winner in winners]
    results: Fields = {}
    for key, run in groupby(zip(_TOTALS, filled, strict=True), key=lambda each: each[1]):
        low, *_, high = [total for total, _ in run] * 2
        if band_id(key) in results:
            raise Refusal(msg("foundry-result-split", name=public(key[:80])))
        written = f"{high}-" if low == _TOTALS[0] else f"{low}+" if high == _TOTALS[-1] else f"{low}-{high}"
        name = name_in(at(entries(given)[key], "label"))
        results[band_id(key)] = {"range": written, "name": name}
        if not (listed[key].has(low) and listed[key].has(high)):
            report.add(msg("foundry-widened-phrase"), f"{name or key} {written}")
    return results


def _totals(key: str, result: object) -> Range | None:
    """TOML has a `range`, which `false` turns off; a script has `start` and `end`."""
    written = at(result, "range")
    if written:
        totals = read_range(text(str(written)))
        if totals is None:
            raise Refusal(msg("foundry-bad-range", name=public(key[:80]), text=public(str(written)[:80])))
        return totals
    start, end = number(at(result, "start")), number(at(result, "end"))
    return Range(start or -NO_END, end or NO_END) if start or end else None

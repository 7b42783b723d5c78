"""The ids by which a pack's entries name each other. One that names nothing is refused or reported.

Parts of a game come in any order. So it is refused only if its own pack declares things of that kind.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from mcp_server.kit import Joined, Phrase, Vocabulary, msg, public
from mcp_server.rules.pbta.format import (
    ALL,
    AMOUNT,
    ANY,
    CONDITIONS,
    HIT,
    NOTHING,
    TIERS,
    Book,
    Effect,
    Move,
    Perk,
)
from mcp_server.rules.pbta.library import EVERY_ROLL, Library, names
from mcp_server.rules.pbta.ranges import read_range

MOST_REPORTED = 8


class Reference(NamedTuple):
    kind: str
    id: str


def of_pack(pack: Book) -> Iterator[tuple[tuple[str, str], list[Reference]]]:
    """By entry."""
    yield from ((("moves", key), list(of_move(move))) for key, move in pack.moves.items())
    for key, track in pack.tracks.items():
        yield ("tracks", key), [Reference("own", key), *_of_effects(track.effects, "mark")]
    for key, result in pack.results.items():
        yield ("results", key), list(_of_effects([result], "mark"))
    if pack.on_miss:
        yield ("on_miss", "mark"), list(_of_effects([pack.on_miss], "mark"))
    yield from ((("conditions", key), list(_of_perk(each))) for key, each in pack.conditions.items())
    for key, playbook in pack.playbooks.items():
        yield (
            ("playbooks", key),
            [*_all("move", (*playbook.moves, *playbook.advanced)), *_all("start", playbook.stats)],
        )


def of_move(move: Move) -> Iterator[Reference]:
    yield from _all("stat", (key for key in move.roll if key not in (ANY, NOTHING, AMOUNT, CONDITIONS)))
    yield from _all("result", (key for key in move.outcomes if not read_range(key)))
    yield from _of_effects(move.all_effects, "track")
    for perk in move.perks:
        yield from _of_perk(perk)


def _all(kind: str, ids: Iterable[str | None]) -> list[Reference]:
    return [Reference(kind, each) for each in ids if each]


def _of_perk(perk: Perk) -> list[Reference]:
    return [*_all("roll", perk.on), *_all("stat", [perk.stat]), *_all("mark", perk.mark)]


def _of_effects(effects: Iterable[Effect], marks: str) -> Iterator[Reference]:
    for effect in effects:
        named = [
            *(key for key in effect.condition if key != ANY),
            *(key for key in effect.clear if key not in (ANY, ALL)),
        ]
        yield from (*_all(marks, effect.mark), *_all("tag", [effect.move]), *_all("condition", named))


def _known(shelf: Library, kind: str) -> Vocabulary | None:
    """None where the game leaves that kind to the sheets."""
    game, figures = shelf.game, {key: each.name for key, each in (shelf.game.stats | shelf.tracks).items()}
    # Only a move has a target, and a playbook must not reset the group's pool.
    personal = {key: each for key, each in figures.items() if not shelf.track(key).between}
    match kind:
        case "track" | "mark":
            return names("track", figures if kind == "track" else personal)
        case "own":
            return _ids("track", shelf.tracks)
        case "move":
            return _ids("move", shelf.moves)
        case "result":
            tiers = set(map(game.tier_of, game.bands))
            return _ids("result", [*game.bands, *(key for key in TIERS if TIERS[key] in tiers), HIT])
        case "condition":
            return (
                names(kind, {k: each.name for k, each in game.conditions.items()})
                if game.conditions
                else None
            )
        case _ if not game.stats:
            return None
        case "stat":
            return names("stat", figures)
        case "start":
            return _ids("stat", (key for key in personal if key not in shelf.pools))
        case _:
            return _ids("roll", [*figures, *shelf.moves, EVERY_ROLL])


def _ids(what: str, ids: Iterable[str]) -> Vocabulary:
    return Vocabulary(what, dict.fromkeys(ids, ()))


class Checker:
    def __init__(self, shelf: Library) -> None:
        self._shelf = shelf
        self._known: dict[str, Vocabulary | None] = {}

    def names_nothing(self, reference: Reference) -> bool:
        kind, key = reference
        if kind not in self._known:
            self._known[kind] = _known(self._shelf, kind)
        if (known := self._known[kind]) is None or known.find(key) or key in known.ids:
            return False
        return not (kind == "roll" and len(self._shelf.bears_on(Perk(on=(key,), modifier=1))) > 1)

    def fault(self, reference: Reference) -> Phrase:
        """Of one that names nothing."""
        if reference.kind in ("mark", "start") and reference.id in self._shelf.tracks:
            return msg("pbta-not-here", name=public(reference.id))
        known = self._known[reference.kind]
        assert known is not None
        return known.unknown(reference.id)


def refused_in(pack: Book) -> set[str]:
    declared = {"stat": pack.stats, "start": pack.stats, "move": pack.moves, "result": pack.results}
    return {"track", "mark", *(kind for kind, entries in declared.items() if entries)}


def report(shelf: Library) -> Phrase | None:
    checker = Checker(shelf)
    idle = [
        f"{key} ({entry})"
        for entry, kept in shelf.undeclared.items()
        for kind, key in kept
        if checker.names_nothing(Reference(kind, key))
    ]
    listed = Joined([*idle[:MOST_REPORTED], *["…"] * (len(idle) > MOST_REPORTED)])
    return msg("pbta-undeclared", names=public(listed)) if idle else None

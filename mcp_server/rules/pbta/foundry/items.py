"""A module's moves and playbooks, with the links between them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from mcp_server.kit import Fields, fold, msg
from mcp_server.rules.pbta.format import MOST_MOVES, MOST_PLAYBOOKS, Move, Playbook
from mcp_server.rules.pbta.foundry.fields import at, entries, entry_id, number, stat_id, text
from mcp_server.rules.pbta.foundry.fitting import fitting, too_many, without_blanks
from mcp_server.rules.pbta.foundry.moves import LONGEST_MOVE_NAME, move_of, system_of
from mcp_server.rules.pbta.foundry.prose import linked_id, name_in, prose, shortened
from mcp_server.rules.pbta.foundry.report import Report

LONGEST_BLURB = 400


class Items:
    def __init__(self, documents: Sequence[Fields], game: Fields, basic_types: set[str], report: Report):
        self._report = report
        of_type = defaultdict(list)
        for document in documents:
            of_type[_kind(document)].append(document)
        # A module may hold each move twice: as a source file and as built.
        if len(of_type["move"]) > 2 * MOST_MOVES or len(of_type["playbook"]) > 2 * MOST_PLAYBOOKS:
            raise too_many()
        self._names = {
            text(at(each, "_id")): name_in(at(each, "name"))
            for document in documents
            for each in (document, *entries(document.get("pages")).values())
        }
        self._gear = {text(each.get("_id")) for each in of_type["equipment"]}
        self._owners = {uuid: name_in(each["name"]) for each in documents for uuid, _ in _grants(each)}
        self._ids: dict[str, str] = {}
        self._listed_under: dict[str, list[str]] = defaultdict(list)
        self.moves: Fields = {}
        self._add_moves(of_type.pop("move"), game, basic_types)
        self.playbooks = dict(self._playbooks(of_type.pop("playbook", [])))
        counts = Counter({kind: len(each) for kind, each in of_type.items() if each and kind != "folder"})
        report.add(
            msg("foundry-other-documents-phrase"), *(f"{n} {kind}" for kind, n in counts.most_common())
        )

    def _add_moves(self, documents: list[Fields], game: Fields, basic_types: set[str]) -> None:
        kinds = [stat_id(text(at(system_of(each), "moveType"))) for each in documents]
        basic_types = basic_types or {kind for kind in kinds if kind.startswith(("basic", "common"))}
        namesakes: dict[str, list[tuple[Fields, list[Fields]]]] = defaultdict(list)
        for document, kind in zip(documents, kinds, strict=True):
            move = move_of(document, game, self._names, self._report)
            if basic_types or self._owner(document):
                move["basic"] = kind in basic_types
            if "name" not in move or not fitting(Move, move):
                self._report.add(msg("foundry-bad-entry-phrase"), _called(document))
                continue
            versions = namesakes[entry_id(move["name"])]
            if copies := next((copies for other, copies in versions if other == move), None):
                copies.append(document)
            else:
                versions.append((move, [document]))
        for versions in namesakes.values():
            for move, copies in sorted(versions, key=lambda each: not each[0].get("basic")):
                self._keep(move, copies, has_namesakes=len(versions) > 1)

    def _keep(self, move: Fields, copies: list[Fields], *, has_namesakes: bool) -> None:
        name = plain = move["name"]
        if has_namesakes and not move.get("basic") and (owner := self._owner(copies[0])):
            owner = shortened(owner, 30)
            name = plain = f"{shortened(name, LONGEST_MOVE_NAME - len(owner) - 3)} ({owner})"
        count = 1
        while entry_id(name) in self.moves:
            count += 1
            name = f"{plain[: LONGEST_MOVE_NAME - 5]} {count}"
        if name != move["name"]:
            self._report.add(msg("foundry-renamed-phrase"), move["name"])
        self.moves[entry_id(name)] = move | {"name": name}
        for document in copies:
            self._ids[text(document.get("_id"))] = entry_id(name)
            self._listed_under[fold(name_in(at(system_of(document), "playbook")))].append(entry_id(name))

    def _owner(self, document: Fields) -> str:
        said = name_in(at(system_of(document), "playbook"))
        return self._owners.get(text(document.get("_id"))) or said

    def _playbooks(self, documents: list[Fields]) -> Iterator[tuple[str, Fields]]:
        for document in documents:
            name, system = name_in(document["name"]), system_of(document)
            grants = list(_grants(document))
            if any(uuid not in self._names for uuid, _ in grants):
                self._report.add(msg("foundry-missing-grants-phrase"), name)
            starting = [self._ids[uuid] for uuid, at_once in grants if at_once and uuid in self._ids]
            offered = [self._ids[uuid] for uuid, _ in grants if uuid in self._ids]
            offered += self._listed_under[fold(name)]
            given = entries(at(system, "stats"))
            stats = {stat_id(key): number(at(stat, "value")) for key, stat in given.items()}
            playbook = {
                "name": name,
                "text": shortened(prose(at(system, "description"), self._names), LONGEST_BLURB),
                # All zeroes are a form that the player is to fill in.
                "stats": stats if any(stats.values()) else {},
                "moves": list(dict.fromkeys(starting)),
                "advanced": [key for key in dict.fromkeys(offered) if key not in starting],
                "gear": [self._names[uuid] for uuid, at_once in grants if at_once and uuid in self._gear],
            }
            if name and fitting(Playbook, playbook):
                yield entry_id(name), without_blanks(playbook)
            else:
                self._report.add(msg("foundry-bad-entry-phrase"), _called(document))


def _called(document: Fields) -> str:
    return document["name"] or text(document.get("_id")) or "?"


def _kind(document: Fields) -> str:
    if "sorting" in document or text(document.get("_key")).startswith("!folders"):
        return "folder"
    return name_in(document["type"]) or "journal"


def _grants(document: Fields) -> Iterator[tuple[str, bool]]:
    """The id of each item that a playbook lists, and whether a new character has it without choosing."""
    for group in entries(at(system_of(document), "choiceSets")).values():
        at_once = not number(at(group, "grantOn")) and not number(at(group, "advancement"))
        for choice in entries(at(group, "choices")).values():
            if uuid := linked_id(text(at(choice, "uuid"))):
                yield uuid, at_once and not number(at(choice, "advancement"))

"""A transcript without its journal is verified and imported by playing it into a new one."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from mcp_server.archive.changed_course import ChangedCourse
from mcp_server.archive.json_lines import BadFile
from mcp_server.archive.playback import Played, play_back, rules_of
from mcp_server.archive.transcript import Call, Events, Header
from mcp_server.archive.versions import before_correction, present
from mcp_server.referee.gate import Referee
from mcp_server.referee.seats import LOCAL_OWNER
from mcp_server.store import Journal, open_scratch_store

UNSEEN = "Its dice and numbers are the same, but what results do not show may differ, such as an NPC's foe."


@dataclass
class PlayedGame:
    header: Header
    agreed: int = 0
    """Calls that came out as recorded."""
    unrecorded: int = 0
    differing: Played | None = None
    left: int = 0
    """Calls after the one that differs, which were not compared."""
    remarks: list[str] = field(default_factory=list)
    """On what a correction changed."""

    @property
    def has_its_hashes(self) -> bool:
        """Entries name the versions that wrote them, so other versions never come to the same hash."""
        return all(present(key) == version for key, version in self.header.stated_versions.items())

    def chain_objection(self, journal: Journal) -> str | None:
        if self.header.entries not in (None, journal.head):
            return f"The calls make {journal.head} entries, and the header says {self.header.entries}."
        if self.has_its_hashes and self.header.hash not in (None, journal.head_hash):
            return "The calls do not lead to the hash in the header: something was changed after the export."
        return None


@contextmanager
def played_game(header: Header, events: Events, *, to_the_end: bool) -> Iterator[tuple[PlayedGame, Journal]]:
    """Play stops at the first difference, or with `to_the_end` at the first that no correction explains."""
    game, events = PlayedGame(header), iter(events)
    with open_scratch_store() as store:
        referee = Referee(store, rules=rules_of(header))
        course = ChangedCourse(referee, game.remarks)
        for played in play_back(header, course.adapted(events), referee):
            if game.differing is None and played.difference is None:
                game.agreed += played.call.expects
                game.unrecorded += not played.call.expects
                if played.touched_by and played.touched_by != played.earlier_touch:
                    game.remarks.append(
                        f"Line {played.line} was {before_correction(played.touched_by)}. {UNSEEN}"
                    )
                continue
            game.differing = game.differing or played
            if not (to_the_end and game.differing.departs_by):
                break
            course.follow(played)
        game.left = sum(isinstance(event, Call) for _, event in events)
        names = store.names(LOCAL_OWNER)
        if len(names) != 1:
            raise BadFile(
                f"The transcript plays {len(names)} campaigns, and this takes one. "
                "`rulekeeper replay` checks any transcript."
            )
        with store.read(LOCAL_OWNER, names[0]) as journal:
            yield game, journal

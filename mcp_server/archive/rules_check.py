"""Whether an entry is what the rules make of its call.

Each is run on the recorded state before it and with its recorded dice. So a wrong die is no fault of the
rules, a wrong entry does not fail the later ones, and no seed is needed.
"""

import json
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from mcp_server.archive import mechanics, secret_story
from mcp_server.archive.findings import Corrected, Findings
from mcp_server.archive.journal_parts import readable_settings
from mcp_server.archive.versions import (
    Versions,
    before_correction,
    stated,
    touching,
    why_too_new,
)
from mcp_server.kernel import Refusal, Stored
from mcp_server.kernel.campaign import SETTINGS, Settings, read_settings
from mcp_server.kernel.dice_cup import COUNTERS
from mcp_server.kernel.open_action import OPEN_ACTION, OpenAction
from mcp_server.kernel.state import Changes, Overlay, Remembered
from mcp_server.parsing import load_json
from mcp_server.referee.arguments import OpenCampaign, Undo
from mcp_server.referee.breaking_off import NoSuchDie
from mcp_server.referee.chapters import check_not_ended
from mcp_server.referee.engine import perform
from mcp_server.referee.entries import RULES_VERSION, Record
from mcp_server.referee.opening import configure, opening_result
from mcp_server.referee.performed import Performed
from mcp_server.referee.rulebook import Rulebook
from mcp_server.referee.shelf import Shelf
from mcp_server.referee.undoing import undo
from mcp_server.store import Journal, StoreError
from mcp_server.words import Fields

BROKE_OFF = "broke off on an internal error that does not come again"
TURNS_ON_A_SECRET = "it turns on a secret place or tag"


class RulesCheck:
    def __init__(self, before: Journal, shelf: Shelf, findings: Findings) -> None:
        """`before` is a scratch journal, which holds every entry before the one that is taken."""
        self._before, self._shelf, self._findings = before, shelf, findings
        self._highest: dict[str, int] = {}
        self._veiled: set[str] | None = None
        """Once a players' export has left out a secret: the maps that may have holes."""

    def take(self, record: Record, changes: Changes, *, blanked: bool = False) -> None:
        if blanked:
            self._veiled = (self._veiled or set()) | set(filter(secret_story.is_a_map, changes))
        verdict, number = self._findings.rules, self._before.head + 1
        versions = self._versions(record, changes)
        settings = readable_settings(changes.get(SETTINGS) or self._before.entity(SETTINGS))
        if settings and (lacking := self._shelf.lacking(settings)):
            verdict.unchecked[f"played under rules that are not at hand. {Refusal(lacking)}".rstrip(".")] += 1
            return
        rulebook = self._shelf.rulebook(settings.rules if settings else ())
        too_new, correction = why_too_new(versions, self._shelf), None
        if not (fault := self._fall(versions)):
            fault = _fault(self._before, rulebook, record, changes, veiled=self._veiled is not None)
            if fault and not too_new and _shows_its_dice(self._before, record):
                correction = touching(rulebook, versions, self._before, record.tool, record.arguments)
        if fault and record.broke_off == "error" and _only_its_dice_stand(self._before, record, changes):
            verdict.unchecked[BROKE_OFF] += 1
        elif fault and self._turns_on_a_secret(rulebook, record):
            verdict.unchecked[TURNS_ON_A_SECRET] += 1
        elif correction:
            verdict.unchecked[before_correction(correction)] += 1
            self._findings.corrected.append(Corrected(number, correction.id))
        elif fault:
            upgrade = f" It was {too_new}: upgrade, and verify again." if too_new else ""
            verdict.fault(f"Entry {number} ({record.tool[:40]}): {fault}.{upgrade}")
        elif too_new:
            verdict.unchecked[too_new] += 1
        else:
            verdict.checked += 1

    def _turns_on_a_secret(self, rulebook: Rulebook, record: Record) -> bool:
        if not self._veiled or record.tool in ("open_campaign", "undo", *secret_story.STORY_TOOLS):
            return False
        state, faces = Remembered(self._before), partial(_recorded_faces, record)
        with suppress(Exception):  # It has failed once already; only what it reads counts.
            command = rulebook.command_model(record.tool).read(record.arguments)
            perform(state, rulebook, faces, self._before.head + 1, record.tool, command)
        return not self._veiled.isdisjoint(state.read) and _shows_its_dice(self._before, record)

    def _versions(self, record: Record, changes: Changes) -> Versions:
        # An entry that takes a rule set up or drops it need not name its version.
        in_use = _rules_of(self._before.entity(SETTINGS))
        if SETTINGS in changes:
            in_use &= _rules_of(changes[SETTINGS])
        return stated(record.rules_version, record.versions, sorted(in_use))

    def _fall(self, versions: Versions) -> str | None:
        """Or a forger would claim an old version, for which more is excused."""
        for key, version in versions.items():
            if version < (highest := self._highest.get(key, 1)):
                return f"the {key[:40]} version falls from {highest} to {version}"
        self._highest |= versions
        return None


def _rules_of(stored: str | None) -> set[str]:
    settings = readable_settings(stored)
    return set(settings.rules if settings else ())


def _fault(
    before: Journal, rulebook: Rulebook, record: Record, changes: Changes, *, veiled: bool
) -> str | None:
    if veiled and record.tool in secret_story.STORY_TOOLS:
        only_tells = not (record.dice or record.rolls) and all(map(secret_story.is_story, changes))
        return None if only_tells else "it changes more than the story"
    try:
        performed = _run_again(before, rulebook, record, changes)
        if veiled and performed.changes is not None:
            performed.changes = secret_story.with_the_recorded_story(performed.changes, changes)
            performed.facts.result["clocks"] = record.result.get("clocks")
        return _difference(before, record, changes, performed)
    except Refusal as refusal:
        return f"the rules refuse this call: {str(refusal).rstrip('.')}"
    except StoreError:
        raise
    except Exception:
        # A forged state can break a rule in any way at all.
        return "the rules cannot be run on what is recorded"


def _difference(before: Journal, record: Record, changes: Changes, performed: Performed) -> str | None:
    if performed.changes is None:
        return "this call changes nothing"
    if record.is_worded and (left := performed.changes.get(OPEN_ACTION)) and '"frozen"' in left:
        # Release 1.0 froze no settings, and its later entries are run on what it stored.
        performed.changes[OPEN_ACTION] = (
            OpenAction.model_validate_json(left).model_copy(update={"frozen": {}}).dump()
        )
    again = Record(
        **dict(performed.facts),
        rules_version=RULES_VERSION,
        tool=record.tool,
        dice=performed.dice,
        began=performed.began,
    )
    difference = mechanics.entry_difference(
        _as_json(record), _as_json(again), _as_json(performed.action or OpenAction())
    ) or mechanics.state_difference(Overlay(before, changes), Overlay(before, performed.changes))
    return str(difference) if difference else None


def _as_json(stored: Stored) -> Fields:
    return dict(json.loads(stored.dump()))


def _shows_its_dice(before: Journal, record: Record) -> bool:
    try:
        return mechanics.shows_its_dice(_as_json(record), load_json(before.entity(OPEN_ACTION) or "{}"))
    except (ValueError, LookupError, TypeError, AttributeError):
        return False


def _only_its_dice_stand(before: Journal, record: Record, changes: Changes) -> bool:
    """It used up its dice, and either closed the action or added a step that is never run."""
    if record.result or not all(key == OPEN_ACTION or key.startswith(COUNTERS) for key in changes):
        return False
    if left := changes.get(OPEN_ACTION):
        old, new = (
            OpenAction.model_validate_json(text or "{}") for text in (before.entity(OPEN_ACTION), left)
        )
        if any(step not in old.steps and not step.failed for step in new.steps):
            return False
        thrown = all(
            throw in record.dice or old.throws.get(key) == throw for key, throw in new.throws.items()
        )
        if not thrown or (old.base, old.frozen, old.answers) != (new.base, new.frozen, new.answers):
            return False
    return _shows_its_dice(before, record)


def _run_again(before: Journal, rulebook: Rulebook, record: Record, changes: Changes) -> Performed:
    command = rulebook.command_model(record.tool).read(record.arguments)
    if isinstance(command, OpenCampaign):
        return _open_again(before, rulebook, command, record, changes)
    check_not_ended(read_settings(before.entity(SETTINGS) or ""))
    if isinstance(command, Undo):
        return undo(before, rulebook, command)
    return perform(before, rulebook, partial(_recorded_faces, record), before.head + 1, record.tool, command)


def _open_again(
    before: Journal, rulebook: Rulebook, command: OpenCampaign, record: Record, changes: Changes
) -> Performed:
    recorded = read_settings(changes.get(SETTINGS) or before.entity(SETTINGS) or "")
    # An imported transcript was begun under an older version than the one that wrote its entries.
    begun_under = min(recorded.begun_under, record.rules_version)
    made = configure(
        before,
        rulebook,
        command,
        recorded.rules,
        lambda: "stand-in",
        begun_under,
        lambda _: recorded.packages,
    )
    settings = Settings.model_validate_json(made.get(SETTINGS) or before.entity(SETTINGS) or "")
    # Seeds are for the check of the dice.
    if before.head == 0 or command.chapter:
        settings.seed_hash, settings.seed_chosen = recorded.seed_hash, recorded.seed_chosen
        made[SETTINGS] = settings.dump()
    facts = opening_result(before, settings, command)
    if command.chapter:
        facts.result["revealed_seed"] = record.result.get("revealed_seed")
    return Performed(facts, made)


def _recorded_faces(record: Record, actor_id: str, kind: str, count: int, sides: Sequence[int]) -> list[int]:
    for throw in record.dice:
        if (throw.actor_id, throw.kind, throw.count, throw.sides) == (actor_id, kind, count, list(sides)):
            return throw.faces
    raise NoSuchDie(f"it needs {kind} roll number {count} of {actor_id}, which is not recorded")

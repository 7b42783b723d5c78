"""`open_campaign`: making a campaign and changing its settings."""

from collections.abc import Callable, Sequence

from mcp_server.dice import seed_hash
from mcp_server.kernel import Refusal, Table
from mcp_server.kernel.arguments import Command, Options
from mcp_server.kernel.campaign import SETTINGS, Settings, read_settings
from mcp_server.kernel.content import Numbers, merged, read_data
from mcp_server.kernel.events import Event
from mcp_server.kernel.open_action import OPEN_ACTION, OpenAction, waits_for_an_answer
from mcp_server.kernel.pack import Pack, other_kind
from mcp_server.kernel.run import Run
from mcp_server.kernel.state import Changes, Overlay
from mcp_server.referee.accounting import Account
from mcp_server.referee.arguments import OpenCampaign
from mcp_server.referee.chapters import SEAL, check_not_ended, close_chapter, commit_to, revealed
from mcp_server.referee.engine import look_at
from mcp_server.referee.entries import Facts
from mcp_server.referee.frozen_settings import frozen
from mcp_server.referee.rulebook import Rulebook
from mcp_server.rules.common.fights import options
from mcp_server.rules.common.fights.numbers import FightNumbers
from mcp_server.rules.common.rescue import stock
from mcp_server.rules.common.sheets import without_empties
from mcp_server.rules.registry import BUILT_IN
from mcp_server.store import Journal
from mcp_server.story.notes import is_summed_up
from mcp_server.story.tables import load_tables
from mcp_server.words import Fields, msg, public, secret

MOST_OPPONENTS_NAMED = 24


def shown_settings(settings: Settings) -> Fields:
    shown = settings.model_dump(exclude={"packages", "numbers", "chapter", "sealed_at", "begun_under"})
    return without_empties(shown | {"chapter": settings.chapter if settings.chapter > 1 else None})


def advice_on_opening(table: Table, command: OpenCampaign) -> list[Event]:
    said = [rules.on_opening(table) for rules in table.rules_in_use() if rules.on_opening]
    said += [msg("ask-for-a-summary")] if command.chapter == SEAL and not is_summed_up(table) else []
    if command.rules and table.options(Options).rescue_dice is None and not stock.in_play(table):
        said.append(msg("rescue-dice-are-optional"))
    if not table.roster.names and len(table.settings.rules) == 1 and (names := _ready_opponents(table)):
        said.append(msg("ready-to-use", names=secret(names)))
    return [Event(what=each, kind="advice") for each in said]


def _ready_opponents(table: Table) -> list[str]:
    """Of a game with few, which spares looking them up before the first sheets."""
    rules = table.rules_in_use()[0]
    hidden = (topic.name for topic in rules.book.topics(table) if topic.secret) if rules.has_turns else ()
    found = (rules.book.ready_opponent(table, name if isinstance(name, str) else name.id) for name in hidden)
    return list(dict.fromkeys(filter(None, found)))[:MOST_OPPONENTS_NAMED]


def only_noted(table: Table, rulebook: Rulebook, command: OpenCampaign) -> list[Event]:
    """Options and content for rules that are not in use are kept, and do nothing until they are."""
    unused = rulebook.rule_sets.keys() - table.settings.rules
    idle: list[tuple[str, object]] = []
    if unused and command.options:
        for name in command.options.given():
            if (owners := rulebook.adding(type(command.options), name)) and owners <= unused:
                idle.append(("options", name))
    if unused and command.content:
        idle += [("content", key) for key in Pack.parse(command.content).data if key in unused]
    return Account(command, idle).events()


def opening_result(journal: Journal, settings: Settings, command: OpenCampaign) -> Facts:
    """Given the settings after the call, and the journal before its entry."""
    advice = [] if journal.head else [Event(what=msg("add-characters-first"), kind="advice")]
    return Facts(
        result=shown_settings(settings) | revealed(journal, settings, command.chapter), events=advice
    )


def configure(
    journal: Journal,
    rulebook: Rulebook,
    command: OpenCampaign,
    default_rules: Sequence[str],
    new_seed: Callable[[], str],
    begun_under: int,
    packages: Callable[[Sequence[str]], dict[str, str]],
) -> Changes:
    """What the call changes; nothing if it only resumes."""
    state = Overlay(journal)
    if stored := journal.entity(SETTINGS):
        settings = Settings.model_validate_json(stored)
    elif command.chapter:
        raise Refusal(msg("no-campaign-to-close"))
    else:
        settings = Settings(rules=list(default_rules), begun_under=begun_under)
    chosen = command.seed if command.seed and seed_hash(command.seed) != settings.seed_hash else None
    if command.chapter:
        state.changes |= close_chapter(journal, settings, command.chapter)
    if not stored or command.chapter == SEAL:
        commit_to(journal, settings, chosen or new_seed(), chosen=bool(chosen))
    elif chosen:
        raise Refusal(msg("seed-is-set"))
    if command.rules:
        if stored:
            _check_none_is_needed(look_at(journal, rulebook), set(settings.rules) - set(command.rules))
        settings.rules = list(dict.fromkeys(command.rules))
    if command.rules or not stored:
        settings.packages = packages(settings.rules)
    settings.language = command.language or settings.language
    settings.options |= command.options.given() if command.options else {}
    state.changes[SETTINGS] = settings.dump()
    if command.content:
        _load_content(state, rulebook, settings, Pack.parse(command.content))
    if state.differences() and stored:
        check_not_ended(read_settings(stored))
    if state.differences() and stored and not waits_for_an_answer(journal):
        # A finished action is not run again under other settings.
        if not _only_brings_rescue_dice(look_at(journal, rulebook), settings, state.differences()):
            state.changes[OPEN_ACTION] = None
    elif stored:
        state.changes[OPEN_ACTION] = frozen(journal.entity(OPEN_ACTION), journal, state.differences())
    changes = state.differences()
    # Also beside a pack that leaves them as they were: an undo finds such entries by the settings' versions.
    return {SETTINGS: state.entity(SETTINGS)} | changes if changes else {}


def _only_brings_rescue_dice(before: Table, settings: Settings, changes: Changes) -> bool:
    """A table often thinks of them at its first bad roll."""
    with_them = before.settings.model_copy(
        update={"options": before.settings.options | {"rescue_dice": True}}
    )
    is_all = changes.keys() == {SETTINGS} and with_them.model_dump() == settings.model_dump()
    return is_all and options.is_on(before, "late_rescue")


def _check_none_is_needed(table: Table, dropped: set[str]) -> None:
    if not dropped:
        return
    needed = dropped & {table.scene.rules, *(character.rules for character in table.everyone())}
    if needed:
        raise Refusal(msg("rules-still-needed", rules=public(sorted(needed))))
    if table.open_action.question:
        raise Refusal(msg("answer-first"))


def _load_content(state: Overlay, rulebook: Rulebook, settings: Settings, pack: Pack) -> None:
    table = Table(state, Run(rulebook.rule_sets, OpenAction()), Command())
    for key, section in pack.data.items():
        if key == "tables" and isinstance(section, dict):
            load_tables(table, pack, section)
            continue
        if key == FightNumbers.rules and isinstance(section, dict):
            if left := _take_numbers(settings, pack, FightNumbers, section):
                raise pack.refusal((key, next(iter(left))), msg("pack-only-numbers"))
            continue
        if key in BUILT_IN and key not in rulebook.rule_sets:
            raise Refusal(msg("pack-for-other-rules", rules=public(key)))
        if key not in rulebook.rule_sets or not isinstance(section, dict):
            raise pack.refusal((key,), other_kind(pack.text) or rulebook.rule_names.unknown(key))
        rules = rulebook.rule_sets[key]
        section = _take_numbers(settings, pack, rules.numbers, section) if rules.numbers else section
        if section and rules.load_pack is None:
            cause = msg("pack-only-numbers") if rules.numbers else msg("pack-not-for-these-rules")
            raise pack.refusal((key, next(iter(section))), cause)
        if section and rules.load_pack:
            rules.load_pack(table, pack, section)
    table.keep()
    state.changes[SETTINGS] = settings.dump()


def _take_numbers(settings: Settings, pack: Pack, model: type[Numbers], section: Fields) -> Fields:
    """Returns the rest of the section."""
    key, rest = model.rules, dict(section)
    if isinstance(rest.get("numbers"), dict):
        overrides = merged(settings.numbers.get(key, {}), rest.pop("numbers"))
        pack.validate(model, merged(read_data(model.file), overrides), (key, "numbers"))
        settings.numbers[key] = overrides
    return rest

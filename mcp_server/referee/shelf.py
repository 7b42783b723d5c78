"""Every rule set that a referee can reach, and the rulebook that a campaign gets of them.

That rulebook depends on the campaign's rules alone, never on what its server offers, so `verify` reads each
call as it was read in play. Names need to differ only within one campaign.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property

from mcp_server.kernel import Refusal, RuleSet, Vocabulary
from mcp_server.kernel.campaign import SETTINGS, Settings, read_settings
from mcp_server.kernel.state import Entities
from mcp_server.referee import plug_ins
from mcp_server.referee.collisions import Collision, check_for_collisions
from mcp_server.referee.rulebook import SHARED_NAMES, Rulebook, built_in
from mcp_server.rules import registry
from mcp_server.words import Joined, Phrase, msg, public

MOST_NAMED = 8


class Shelf:
    def __init__(self, only: Iterable[RuleSet] | None = None) -> None:
        """By default the built-in rule sets and the installed plug-ins."""
        self._only = None if only is None else Rulebook(only)
        self.default_rules = tuple(self._only.rule_sets) if self._only else registry.DEFAULT
        self._defaults = frozenset(self.default_rules)
        self._made: dict[tuple[frozenset[str], bool], Rulebook] = {}

    @cached_property
    def default(self) -> Rulebook:
        """For any campaign of the default rules, so that it can name what belongs to the others."""
        return self._only or built_in()

    def rule_set(self, key: str) -> RuleSet:
        """Refuses if it is missing or broken."""
        if self._only is None and key in registry.BUILT_IN:
            return registry.BUILT_IN[key]()
        if self._only is None and key in plug_ins.installed():
            return plug_ins.installed()[key].load()
        if self._only and key in self._only.rule_sets:
            return self._only.rule_sets[key]
        raise Refusal(msg("rules-unknown-here", rules=public(key[:40])))

    def version(self, key: str) -> int | None:
        with suppress(Refusal):
            return (self.default.rule_sets[key] if key in self._defaults else self.rule_set(key)).version
        return None

    def packages(self, rules: Iterable[str]) -> dict[str, str]:
        """Of those that are plug-ins."""
        others = [] if self._only else [key for key in rules if key not in registry.BUILT_IN]
        return {key: plug_ins.installed()[key].package for key in others if key in plug_ins.installed()}

    def resolve(self, name: str) -> str:
        """The id that a caller means."""
        if self._only:
            return self._only.rule_names.resolve(name)
        if name in registry.BUILT_IN:
            return name
        names = registry.built_in_names()
        if found := Vocabulary("rule set", names).find(name):
            return found
        others = {key: () for key in plug_ins.installed() if key not in names}
        if name in others:
            return name
        # An abbreviation that release 1.0 took must not become ambiguous.
        usual = Vocabulary("rule set", {key: names[key] for key in registry.DEFAULT}).matches(name)
        return usual[0] if len(usual) == 1 else Vocabulary("rule set", {**names, **others}).resolve(name)

    def offering(self, rules: Collection[str]) -> Rulebook:
        """For a tool list. Its rule sets may be meant for different campaigns, and so share names."""
        with suppress(Refusal):
            return self._rulebook(rules, apart=True)
        return self._rulebook([key for key in rules if self.version(key)], apart=True)

    def choose(self, names: Iterable[str]) -> tuple[str, ...]:
        """The ids. Refuses a name that is unknown, and a plug-in that is broken."""
        rules = tuple(dict.fromkeys(map(self.resolve, names)))
        for key in rules:
            if key not in registry.BUILT_IN:
                self.rule_set(key)
        return rules

    def rulebook(self, rules: Collection[str]) -> Rulebook:
        """For one campaign. Refuses if a rule set is missing or broken, or if two collide."""
        try:
            return self._rulebook(rules, apart=False)
        except Collision as collision:
            raise Refusal(msg("rules-collide", why=public(str(collision)))) from collision

    def fitting(self, rules: Sequence[str]) -> list[str]:
        """Without those that collide with an earlier one."""
        if self._defaults.issuperset(rules):
            return list(rules)
        kept: list[str] = []
        for key in rules:
            with suppress(Collision):
                check_for_collisions([self.rule_set(each) for each in (*kept, key)], SHARED_NAMES)
                kept.append(key)
        return kept

    def of(self, state: Entities) -> Rulebook:
        """A stored campaign's. It never refuses: what is `lacking` has a stand-in."""
        stored = state.entity(SETTINGS)
        return self.at_hand(read_settings(stored).rules) if stored else self.default

    def at_hand(self, rules: Collection[str]) -> Rulebook:
        with suppress(Refusal):
            return self.rulebook(rules)
        return self.rulebook(self.fitting([key for key in rules if self.version(key)]))

    def lacking(self, settings: Settings) -> Phrase | None:
        """Why the campaign cannot be played here."""
        try:
            self.rulebook(settings.rules)
        except Refusal as refusal:
            absent = [key for key in settings.rules if not self.version(key)][:MOST_NAMED]
            reasons = [self._why_absent(key, settings.packages) for key in absent]
            return Joined(reasons or [refusal.reason], " ")
        return None

    def _why_absent(self, key: str, packages: Mapping[str, str]) -> Phrase:
        # The name may come from anybody's file, and is about to be typed after `pip install`.
        if (
            self._only
            or key in plug_ins.installed()
            or not plug_ins.PACKAGE_NAME.fullmatch(packages.get(key, ""))
        ):
            try:
                self.rule_set(key)
            except Refusal as refusal:
                return refusal.reason
        return msg("plug-in-missing", rules=public(key[:40]), package=public(packages[key]))

    def _rulebook(self, rules: Collection[str], *, apart: bool) -> Rulebook:
        if self._defaults.issuperset(rules):
            return self.default
        key = frozenset(rules), apart
        if key not in self._made:
            in_order = [each for each in registry.BUILT_IN if each in rules]
            in_order += sorted(key[0].difference(in_order))
            self._made[key] = Rulebook(map(self.rule_set, in_order), apart=apart)
        return self._made[key]


INSTALLED = Shelf()

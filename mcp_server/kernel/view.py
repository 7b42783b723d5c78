"""Reading and changing a campaign's characters, scene and settings."""

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, TypeVar, cast

from mcp_server.caching import cached_property
from mcp_server.kernel.arguments import SIDES, Options
from mcp_server.kernel.campaign import (
    ROSTER,
    SCENE,
    SETTINGS,
    Roster,
    Scene,
    Settings,
    character_key,
    read_roster,
    read_settings,
)
from mcp_server.kernel.character import Character
from mcp_server.kernel.content import Numbers
from mcp_server.kernel.errors import Refusal
from mcp_server.kernel.names import Vocabulary, fold, singulars, words
from mcp_server.kernel.state import Drafts, Overlay
from mcp_server.kernel.stored import Stored
from mcp_server.words import msg, public

if TYPE_CHECKING:
    from mcp_server.kernel.rule_set import RuleSet, Track

PARTY = frozenset({"party", "players", "pcs", "all", "everyone", "gruppe", "alle", "spieler"})
_SEPARATOR = re.compile(r"[,;]| and | und | & ")

S = TypeVar("S", bound=Stored)
N = TypeVar("N", bound=Numbers)
Opt = TypeVar("Opt", bound=Options)


class View:
    """Everything handed out is a draft: change it in place, and it is kept if the call goes through."""

    _new_roster: Roster | None = None

    def __init__(self, state: Overlay, rule_sets: Mapping[str, "RuleSet"]) -> None:
        self.drafts = Drafts(state)
        self.rule_sets = rule_sets

    @cached_property
    def settings(self) -> Settings:
        """No rule changes them."""
        return read_settings(self.drafts.text(SETTINGS) or "")

    @property
    def roster(self) -> Roster:
        return self._new_roster or read_roster(self.drafts.text(ROSTER))

    @cached_property
    def scene(self) -> Scene:
        return self.drafts.get(SCENE, Scene)

    def entity(self, key: str, model: type[S]) -> S:
        """A rule set's own record, under a key that starts with its id."""
        return self.drafts.get(key, model)

    def options(self, model: type[Opt]) -> Opt:
        settings = self.settings
        if model not in settings.derived:
            own = {name: value for name, value in settings.options.items() if name in model.model_fields}
            settings.derived[model] = model.read(own)
        return cast(Opt, settings.derived[model])

    def numbers(self, model: type[N]) -> N:
        settings = self.settings
        if model not in settings.derived:
            settings.derived[model] = model.with_overrides(settings.numbers.get(model.rules, {}))
        return cast(N, settings.derived[model])

    def rules_in_use(self, first: str | None = None) -> list["RuleSet"]:
        names = sorted(self.settings.rules, key=lambda name: name != first) if first else self.settings.rules
        return [self.rule_sets[name] for name in names]

    @cached_property
    def tracks(self) -> dict[str, "Track"]:
        return {track.id: track for rules in self.rules_in_use() for track in rules.tracks}

    @property
    def scene_rules(self) -> "RuleSet":
        """Those that run the scene, which is not a free one."""
        assert self.scene.rules is not None
        return self.rule_sets[self.scene.rules]

    def rules_of(self, character: Character) -> "RuleSet":
        return self.rule_sets[character.rules]

    def rule_set_named(self, name: str) -> "RuleSet":
        names = Vocabulary("rule set", {key: rules.aliases for key, rules in self.rule_sets.items()})
        return self.rule_sets[names.resolve(name)]

    def by_id(self, character_id: str) -> Character:
        return self.drafts.get(character_key(character_id), Character)

    def exists(self, character_id: str) -> bool:
        return character_id in self.roster.names

    def character(self, name: str) -> Character:
        """The character that a caller named; refuses with the candidates."""
        roster = self.roster
        if not roster.names:
            raise Refusal(msg("no-characters-yet", name=public(name)))
        return self.by_id(roster.ids.get(name) or self._one_of_many(name) or roster.vocabulary.resolve(name))

    def _one_of_many(self, name: str) -> str | None:
        """ "Guards 1" is Guard 1."""
        plural, _, number = name.rpartition(" ")
        if not number.isdecimal() or self.roster.vocabulary.matches(name):
            return None
        found = (self.roster.vocabulary.find(stem + number) for stem in sorted(singulars(fold(plural))))
        return next(filter(None, found), None)

    def several(self, names: str, *, with_dead: bool = False) -> list[Character]:
        """One name, a list with commas, "party", a side, or the plural of a numbered group."""
        if exact := self.roster.ids.get(names):
            return [self.by_id(exact)]
        parts = [part.strip() for part in _SEPARATOR.split(names) if part.strip()]
        # "Smith, Jr." may be one name, but "A, B" is not B with an article.
        found = [c for c in self._group(names, with_dead) if len(parts) == 1 or _SEPARATOR.search(c.name)]
        if not found:
            found = [
                c for part in parts or [names] for c in self._group(part, with_dead) or [self.character(part)]
            ]
        return list({character.id: character for character in found}.values())

    def _group(self, name: str, with_dead: bool) -> list[Character]:
        roster, folded = self.roster, fold(name)
        if exact := roster.vocabulary.find(name):
            return [self.by_id(exact)]
        if folded in PARTY:
            return [player for player in self.players() if player.status != "dead"]
        stems = singulars(folded)
        group = [key for key, full in roster.names.items() if fold(full).rstrip("0123456789") in stems]
        if len(group) > 1:
            return [member for member in map(self.by_id, group) if with_dead or member.status != "dead"]
        sides = (folded, SIDES.find(name))
        of_the_side = [member for member in self.participants() if fold(member.side) in sides]
        return of_the_side or [
            each for each in self._by_short_plural(name) if with_dead or each.status != "dead"
        ]

    def _by_short_plural(self, name: str) -> list[Character]:
        """ "Walkers" are Hollow Walker 1 and 2, unless there are walkers of another kind."""
        names, stems = self.roster.names, singulars(fold(name))
        numbered = {key: words(full)[:-1] for key, full in names.items() if words(full)[-1].isdecimal()}
        group = {key: stem for key, stem in numbered.items() if stem and stem[-1] in stems}
        is_one_kind = len(set(group.values())) == 1 and not self.roster.vocabulary.matches(name)
        return list(map(self.by_id, group)) if is_one_kind else []

    def players(self) -> list[Character]:
        return [self.by_id(key) for key in self.roster.players]

    def participants(self) -> list[Character]:
        return [self.by_id(key) for key in self.scene.participants]

    def everyone(self) -> list[Character]:
        """Loads every sheet, so not for ordinary actions."""
        return [self.by_id(key) for key in self.roster.names]

    def next_character_id(self) -> str:
        return self.roster.next_id

    def enrol(self, character: Character) -> None:
        """Add a character, or take note of its new name or controller."""
        old, key = self.roster, character.id
        players = [each for each in old.players if each != key or character.is_pc]
        if character.is_pc and key not in players:
            players.append(key)
        leaders = {follower: leader for follower, leader in old.leaders.items() if follower != key}
        if character.leader:
            leaders[key] = character.leader
        names, added = old.names | {key: character.name}, old.ever_added + (key not in old.names)
        self._put_roster(Roster(names=names, players=players, ever_added=added, leaders=leaders))
        self.drafts.put(character_key(key), character)

    def strike_off(self, character: Character) -> None:
        """Its followers go back to the GM."""
        old, key = self.roster, character.id
        for follower in (follower for follower, leader in old.leaders.items() if leader == key):
            self.by_id(follower).leader = None
        names = dict(old.names)
        names.pop(key, None)
        roster = Roster(
            names=names,
            players=[each for each in old.players if each != key],
            ever_added=old.ever_added,
            leaders=dict(pair for pair in old.leaders.items() if key not in pair),
        )
        self._put_roster(roster)
        self.drafts.replace(character_key(key), None)
        self.scene.participants = [each for each in self.scene.participants if each != key]

    def _put_roster(self, roster: Roster) -> None:
        """It is written once, however many come or go."""
        self._new_roster = roster
        self.drafts.replace(ROSTER, None)  # Keeps its place among the changes that an open action stores.
        self.drafts.put(ROSTER, roster)

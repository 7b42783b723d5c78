"""What a rule is handed: the characters, the dice, the players' answers, and the narrator's ear."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any, TypeVar

from mcp_server.caching import cached_property
from mcp_server.dice import Dice, parse
from mcp_server.kernel.arguments import Command, Options
from mcp_server.kernel.character import Character
from mcp_server.kernel.check import Bonus, Check, Rolled
from mcp_server.kernel.dice_cup import NARRATOR
from mcp_server.kernel.errors import Refusal
from mcp_server.kernel.events import Deed, Event
from mcp_server.kernel.modifiers import Boost, spend_forwards, standing_bonuses, take_boosts
from mcp_server.kernel.news import Healed, News
from mcp_server.kernel.odds import odds_entry
from mcp_server.kernel.offers import Offer, Option
from mcp_server.kernel.open_action import MAIN, Answer, M, Mark, OpenAction, Question, Throw
from mcp_server.kernel.report import Effects, Report
from mcp_server.kernel.reported_rolls import as_reported, ask_to_throw, odds_of
from mcp_server.kernel.run import Pause, Run
from mcp_server.kernel.state import Overlay
from mcp_server.kernel.view import View
from mcp_server.words import Joined, Phrase, Secret, Term, glossary, msg, term

P = TypeVar("P")
Characters = Character | Sequence[Character] | str


class Table(View):
    def __init__(self, state: Overlay, run: Run, command: Command, step: int = 0) -> None:
        super().__init__(state, run.rule_sets)
        self.command = command
        self.checkpoints = 0
        self.last_checkpoint: int | None = None
        """Known once a run has paused. Writing every sheet at each one would take time by their square."""
        self._kept_rolls = 0
        self._run = run
        self._step = step
        self._occurrences: defaultdict[str, int] = defaultdict(int)
        self._bonus: int = vars(command).get("bonus", 0)

    @cached_property
    def report(self) -> Report:
        return Report()

    @cached_property
    def kept(self) -> Effects:
        """What stands of the report while a question is open."""
        return Effects()

    @property
    def open_action(self) -> OpenAction:
        """For a tool's `route`: the last action's rolls, marks and open question."""
        return self._run.action

    @property
    def is_aside(self) -> bool:
        """Whether this step joined an action that was open."""
        return self._run.action.steps[self._step].order != MAIN

    def decided(self, kind: type[M]) -> M | None:
        """The plan that this step's `route` put into its `Aside`, if it is of this kind."""
        bound = self._run.action.steps[self._step].bound
        return next(iter(kind.among([bound])), None) if bound else None

    @property
    def odds_only(self) -> bool:
        return self._run.cup is None

    def overrule(self, objection: Phrase) -> None:
        """Refuse, unless the call gives a `ruling`."""
        if not getattr(self.command, "ruling", None):
            raise Refusal(Joined([objection, msg("may-be-overruled")], " "))

    def name_of(self, kind: str, key: str) -> Term:
        """For an id on a sheet: the glossary's term, else a rule set's, else the user's own words."""
        if key not in glossary(kind):
            for rules in self.rules_in_use():
                if found := rules.book.name_of(self, key):
                    return found
        return term(kind, key)

    def take_bonus(self) -> int:
        """The call's `bonus`, for a rule that applies it in its own way instead of adding it to the roll."""
        bonus, self._bonus = self._bonus, 0
        self.claim("bonus")
        return bonus

    def claim(self, *arguments: str) -> None:
        """Count arguments as applied without reading them, such as one for an outcome that did not come."""
        for name in arguments:
            getattr(self.command, name, None)

    def only_note(self, argument: str, *words: object) -> None:
        """Have the result say that these words, or else all that was given for the argument, do nothing."""
        given = words or filter(None, [vars(self.command).get(argument)])
        self.report.noted += [(argument, word) for word in given]

    def heal(self, character: Character, amount: int) -> None:
        """By the character's own rules; other rule sets then end what any healing ends."""
        self.rules_of(character).wounds.heal(self, character, amount)
        if amount > 0:
            self.announce(Healed(character))

    def announce(self, news: News, *, first: str | None = None) -> None:
        """To every rule set in use, beginning with that of this id."""
        for rules in self.rules_in_use(first):
            rules.notice(self, news)

    # Dice

    def complete(self, check: Check) -> Check:
        """The check with the standing modifiers that it would get. Spends nothing."""
        more = standing_bonuses(check.actor, check, self.name_of) if check.actor else []
        if check.main and self.odds_only:
            self.report.main_checks.append(check)
        if check.main and self._bonus:
            self.claim("bonus")
            more.append(Bonus(self._bonus, term("bonus", "bonus")))
        return replace(check, bonuses=(*check.bonuses, *more)) if more else check

    def check(self, check: Check) -> Rolled:
        key = self._key(check.actor, check.name)
        check = self.complete(check)
        if self._run.posted and (boosts := take_boosts(self.posted(Boost), check, key)):
            check = replace(check, bonuses=(*check.bonuses, *boosts))
        if check.actor and check.actor.modifiers:
            spend_forwards(check.actor, check)
        sides = check.sides
        throw_key = key + "/" + ",".join(map(str, sides))
        if not sides and not self.odds_only:
            return check.read(())
        if self.odds_only and throw_key not in self._run.action.throws:
            return self._pretend(check)
        throw = self._throw(throw_key, check)
        rolled = check.read(throw.faces)
        self.report.rolls.append(as_reported(key, rolled, throw))
        return rolled

    def roll(self, actor: Character | None, name: str, dice: Dice | str, **more: Any) -> int:
        """The total of a roll that has no outcome, such as damage. `more` goes to `Check`."""
        dice = parse(dice) if isinstance(dice, str) else dice
        return self.check(Check(actor, name, dice, general=False, **more)).total

    def draw(self, name: str, sides: int) -> int:
        """A face for making things up, such as a track: from the seed, never by hand, not shown."""
        cup, throws, key = self._run.cup, self._run.action.throws, f"{self._key(None, name)}/{sides}"
        if cup is None:
            return (sides + 1) // 2
        if key not in throws:
            throws[key] = cup.throw(NARRATOR, name, [sides])
        return throws[key].faces[0]

    def give_odds(
        self,
        check: Check,
        odds: Mapping[str, Fraction],
        *,
        sheets: Sequence[Character] | None,
        own: Mapping[str, Fraction] | None = None,
    ) -> None:
        """Answer `odds_only` with chances that the rule worked out, such as those of a contest.

        `sheets` names all that went into them, or is None for a secret from elsewhere.
        Unless all are open, players get `own`, the chances of the actor's own check.
        """
        entry = odds_entry(check, odds)
        is_open = sheets is not None and all(each.is_open for each in sheets) and not check.is_secret
        instead = odds_entry(check, own) if own and not check.is_secret else None
        self.report.odds.append(entry if is_open else Secret(entry, instead))

    def _key(self, actor: Character | None, name: str) -> str:
        stem = f"{self._step}/{actor.id if actor else NARRATOR}/{name}"
        self._occurrences[stem] += 1
        return f"{stem}/{self._occurrences[stem]}"

    def _pretend(self, check: Check) -> Rolled:
        # The odds of an answer are those of the first check that it leads to.
        follows_answer = bool(self._run.action.answers and check.bands and not self.report.odds)
        if check.main or follows_answer:
            self.report.odds.append(odds_of(check))
        return check.read([(sides + 1) // 2 for sides in check.sides])

    def _throw(self, key: str, check: Check) -> Throw:
        throws, cup, actor = self._run.action.throws, self._run.cup, check.actor
        if key not in throws:
            by_hand = "off" if self._run.is_rehearsal else self.options(Options).table_dice
            if by_hand == "all" or (by_hand == "players" and actor and actor.is_rolled_by_player):
                more = {"dice": list(check.sides), "takes_a_total": check.takes_a_total}
                raise self._pause(key, actor, check.name, ask_to_throw(check), colours=check.colours, **more)
            assert cup is not None
            throws[key] = cup.throw(actor.id if actor else NARRATOR, check.name, check.sides)
        return throws[key]

    # Questions

    def ask(
        self,
        actor: Character | None,
        name: str,
        ask: Phrase,
        options: Sequence[Option],
        *,
        picks: int = 1,
        fewest: int | None = None,
        given: Sequence[str] = (),
        details: Sequence[str] = (),
        conceals: bool = False,
    ) -> Answer:
        """The answer to a question, or a pause until there is one.

        `given` are option ids chosen in advance; those meant for other questions are passed over.
        Where a re-run allows more picks than were made, the earlier ones stand and the rest are asked for.
        With `conceals`, other seats see no roll since the last checkpoint until it is answered.
        """
        key, ids = self._key(actor, "?" + name), [option.id for option in options]
        most = min(picks, len(ids))
        fewest = most if fewest is None else min(fewest, most)
        chosen = [choice for choice in dict.fromkeys(given) if choice in ids]
        carried: dict[str, Any] = {}
        answered = bool(chosen)
        while (recorded := self._run.action.answers.get(key)) is not None:
            chosen += [choice for choice in recorded.choices if choice in ids and choice not in chosen]
            carried |= recorded.details
            key, answered = key + "+", True
        if self.odds_only or self._run.is_rehearsal:
            chosen += [choice for choice in ids if choice not in chosen]
        elif most and (len(chosen) < fewest or not answered):
            left = [option for option in options if option.id not in chosen]
            counts = {"fewest": fewest - len(chosen), "most": most - len(chosen)}
            hides = [roll.key for roll in self.report.rolls[self._kept_rolls :] if conceals]
            more = {"options": left, "details": list(details), "conceals": conceals, "hides": hides}
            raise self._pause(key, actor, name, ask, **more, **counts)
        return Answer(choices=chosen[:most], details=carried)

    def _pause(self, key: str, actor: Character | None, name: str, ask: Phrase, **more: Any) -> Pause:
        if actor:
            more |= {"actor_id": actor.id, "actor": actor.name, "is_open": actor.is_open}
        return Pause(Question(key=key, step=self._step, name=name, ask=ask, **more))

    def checkpoint(self) -> None:
        """Let what has happened so far stand while a later question is open, as between two NPCs' turns."""
        self.checkpoints += 1
        self._kept_rolls = len(self.report.rolls)
        if self.checkpoints == self.last_checkpoint:
            self.keep()

    def keep(self) -> None:
        """For the engine: write the drafts into the state."""
        self.drafts.flush()
        self.kept = self.report.effects.copy()

    # Telling

    def conclude(self, outcome: str) -> None:
        self.report.outcome = outcome

    def name_deed(
        self, what: Phrase, *, actor: Characters | None = None, target: Characters | None = None
    ) -> None:
        """Give the call its title in the log. The first title stands."""
        self.report.deed = self.report.deed or Deed(what=what, actor=_names(actor), target=_names(target))

    def say(self, event: Phrase) -> None:
        """Report something that the rolls and the changed sheets do not show."""
        rolls = self.report.rolls
        self.report.effects.events.append(Event(what=event, after=rolls[-1].key if rolls else None))

    def tell_cost(self, cost: Phrase) -> None:
        """Like `say`, and also in the answer to `odds_only`."""
        if self.odds_only:
            self.report.costs.append(Event(what=cost))
        else:
            self.say(cost)

    def advise(self, advice: Phrase) -> None:
        """Tell the narrator what to ask or decide next. It blocks nothing."""
        self.report.effects.events.append(Event(what=advice, kind="advice"))

    def offer(self, offer: Offer) -> None:
        """Something that a character may do for as long as this action is open."""
        self.report.effects.offers.append(offer)
        if offer.prompt:
            self.advise(offer.prompt)

    def mention(self, subject: str) -> None:
        """Bring back the facts noted about a subject. The call's `target` is mentioned already."""
        self.report.subjects.append(subject)

    # The open action

    def mark(self, mark: Mark) -> None:
        """Leave something in the open action for a later aside's `route`."""
        self.report.effects.marks.append(mark.stored())

    def marked(self, kind: type[M]) -> list[M]:
        """What this run of the rule has left so far."""
        return kind.among(self.report.effects.marks)

    def post(self, message: object) -> None:
        """From an aside: hand a `Boost`, or any other object, to the steps that run after this one."""
        self.report.effects.posted.append(message)

    def posted(self, kind: type[P]) -> list[P]:
        return [message for message in self._run.posted if isinstance(message, kind)]

    def afterwards(self, effect: Callable[["Table"], None]) -> None:
        """From an aside: apply an effect after the main action. It finds its characters anew, by id."""
        self.report.effects.afterwards.append(effect)

    def settle(self) -> None:
        """Close the action as soon as it is through: nothing can amend it."""
        self.report.settled = True


def _names(characters: Characters | None) -> str | None:
    if characters is None or isinstance(characters, str):
        return characters
    several = [characters] if isinstance(characters, Character) else characters
    return ", ".join(each.name for each in several) or None

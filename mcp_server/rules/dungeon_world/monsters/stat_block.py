"""Reads a monster's stat block as books, PDFs and wikis print it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from mcp_server.kit import Refusal, msg, public, slug
from mcp_server.rules.common.pasted.marks import BULLET, plain_text
from mcp_server.rules.common.pasted.unplaced import loses_a_number, unplaced
from mcp_server.rules.dungeon_world.monsters.homebrew import QUALITY, in_the_books_terms, listed_moves
from mcp_server.rules.dungeon_world.monsters.monster import Monster, Reading
from mcp_server.rules.dungeon_world.monsters.print_layout import (
    ASIDE,
    HP,
    LABELS,
    has_other_columns,
    plain_lines,
)
from mcp_server.rules.dungeon_world.monsters.stat_line import (
    Stats,
    has_stats,
    is_nothing,
    is_stat_line,
    unreadable_number,
)
from mcp_server.rules.dungeon_world.monsters.tag_runs import is_tag_line
from mcp_server.rules.dungeon_world.monsters.tags import tag_ids

MAX_BLOCK_LENGTH = 5000

_LABEL = re.compile(
    "(?:" + "|".join(f"(?P<{name}>{words})" for name, words in LABELS.items()) + r")(?: ?:|\t|$)",
    re.IGNORECASE,
)
# "Attack from above" is a move and "instinct" may start a wrapped line, so few labels work without a colon.
_BARE_LABEL = re.compile(r"(?:(?P<instinct>Instin[ck]t)|(?P<qualities>Special [Qq]ualities)) (?:[-–—] )?")
_ITEM_BREAK = re.compile(r"[;\t]| [-–·] ")
_INSTINCT_END = re.compile(rf"{_ITEM_BREAK.pattern}|(?<=[.!]) |,(?= ?(?:[0-9]|HP\b))")
_SENTENCE_START = re.compile(r"(?<!,) (?=[“”\"]|(?:The|An?) |[A-Z][\w’'-]*(?:[.!?]|,? [a-z]))")
_LONGEST_MOVE = 200
_SHORTEST_WRAPPED_LINE = 30


def read_stat_block(text: str) -> Monster:
    return read_printed(text).monster


def read_printed(text: str) -> Reading:
    """Raises Refusal rather than guess a number. A block without a name is called "Monster"."""
    if len(text) > MAX_BLOCK_LENGTH:
        raise Refusal(msg("dw-block-too-long", limit=public(MAX_BLOCK_LENGTH)))
    printed = plain_lines(text)
    lines = [part for line in printed for part in in_the_books_terms(line)]
    reader = _read(lines)
    cuts = {at: cut for at, line in enumerate(lines) if (cut := reader.stats.stray_in(line)) is not None}
    if cuts:
        reader = _read(lines, cuts)
    monster = reader.monster()
    lost = [line for line in printed if loses_a_number(line, " ".join(in_the_books_terms(line)))]
    is_plain = (
        lines == printed
        and not (cuts or reader.has_listed_moves)
        and not any(map(has_other_columns, plain_text(text).split("\n")))
    )
    return Reading(monster, (*reader.noted, *reader.stats.skipped, *lost), is_plain=is_plain)


def _read(lines: list[str], cuts: Mapping[int, int] = {}) -> "_Reader":
    """`cuts` says in which lines, and from where on, numbers stand among other words."""
    reader = _Reader(Stats("\n".join(lines)), has_bullets=any(line.startswith(BULLET) for line in lines))
    for at, line in enumerate(lines):
        reader.stats.placed.clear()
        if at in cuts:
            reader.read(line[: cuts[at]].strip())
            reader.stats.read_strays(line[cuts[at] :])
        else:
            reader.read(line)
        reader.noted += unplaced(line.lstrip(ASIDE + QUALITY), reader.stats.placed)
    return reader


@dataclass
class _Reader:
    """Goes down the block, remembering which part of it the last line belonged to."""

    stats: Stats
    has_bullets: bool
    part: str = "stats"
    previous: str = ""
    instinct: list[str] = field(default_factory=list)
    qualities: list[str] = field(default_factory=list)
    moves: list[str] = field(default_factory=list)
    prose: list[str] = field(default_factory=list)
    noted: list[str] = field(default_factory=list)
    exceptions: list[str] = field(default_factory=list)
    has_listed_moves: bool = False

    def read(self, line: str) -> None:
        if line.startswith(QUALITY):
            self.exceptions.append(line.removeprefix(QUALITY))
        if line.startswith((ASIDE, QUALITY)):
            return
        text = line.removeprefix(BULLET).strip()
        label = _LABEL.match(text) or _BARE_LABEL.match(text)
        if label and label.lastgroup == "attack" and self.instinct and self.stats.damage:
            self.moves.append(text)
        elif label:
            self._read_labelled(label.lastgroup or "", text[label.end() :].strip())
        elif text and is_stat_line(text):
            self.stats.read(text)
        elif text:
            self._read_unlabelled(text, is_bullet=line.startswith(BULLET))
        self.previous = line

    def monster(self) -> Monster:
        stats = self.stats
        stats.require_all_read()
        if len(self.moves) == 1 and not self.has_bullets:
            self.moves = listed_moves(self.moves[0])
            self.has_listed_moves = len(self.moves) > 1
        for line in self.prose:
            if stats.hp is None and stats.damage is None and not self.instinct and has_stats(line):
                raise unreadable_number(line)
            if stats.hp is None and re.search(rf"^\W*[0-9]|[0-9] ?{HP}\b|\b{HP}:? ?[0-9]", line, re.I):
                raise unreadable_number(line)
        if stats.hp is None and stats.damage is None and not self.instinct:
            raise Refusal(msg("dw-block-empty"))
        name = stats.name or "Monster"
        return Monster(
            id=slug(name),
            name=name,
            hp=stats.hp,
            armor=stats.armor or 0,
            damage=stats.damage,
            attack=stats.attack,
            attack_tags=tag_ids(stats.tags, of_attack=True),
            tags=tag_ids(stats.tags, of_attack=False),
            qualities=(
                *(part for line in self.qualities for part in _parts(line, ",|;|\t")),
                *self.exceptions,
            ),
            instinct=" ".join(self.instinct),
            moves=(*stats.other_attacks, *self.moves),
        )

    def _read_labelled(self, label: str, text: str) -> None:
        if label in ("name", "tags", "attack", "damage"):
            self.part = "moves" if self.instinct or self.moves else "stats"
            if text and not is_nothing(text):
                self._read_field(label, text)
            elif not text:
                self.part = label
            return
        if label == "instinct" and self.instinct:
            raise Refusal(msg("dw-block-two-instincts"))
        self.part = label
        if not text or is_nothing(text):
            return
        if label == "instinct":
            self._read_instinct(text)
        elif label == "qualities":
            self._read_qualities(text)
        elif label == "moves":
            self.moves += _parts(text, _ITEM_BREAK.pattern)

    def _read_field(self, label: str, text: str) -> None:
        if label == "damage" and text.isdecimal():
            self.stats.placed.append(text)
            text += " damage"
        if has_stats(text):
            self.prose.append(self.stats.read(text, names_attack=label in ("attack", "damage")))
        elif label == "name":
            self.stats.name = self.stats.name or text.strip(" ,;.")
        elif label == "tags":
            self.stats.read_tags(text)
        elif label == "attack":
            self.stats.attack = self.stats.attack or text.strip(" ,;.")
        else:
            raise unreadable_number(text)

    def _read_instinct(self, text: str) -> None:
        instinct, *rest = _INSTINCT_END.split(text, maxsplit=1)
        self.instinct.append(instinct.strip())
        for more in rest:
            if is_stat_line(more):
                self.stats.read(more)
            else:
                self.moves += _parts(more, _ITEM_BREAK.pattern)
                self.part = "moves"

    def _read_qualities(self, text: str) -> None:
        """On one line, nothing but a capital letter shows where the description starts."""
        if re.search(r"[.!?]\W? \w", text) or (text[-1] in ".!?”" and len(text.split()) > 12):
            text = _SENTENCE_START.split(text, maxsplit=1)[0]
            self.part = "description"
        self.qualities.append(text)

    def _read_unlabelled(self, text: str, *, is_bullet: bool) -> None:
        after_label = bool(_LABEL.fullmatch(self.previous))
        if self.part in ("name", "tags", "attack", "damage"):
            self._read_labelled(self.part, text)
        elif self.part == "instinct" and not self.instinct:
            self._read_instinct(text)
        elif self.part == "qualities" and (after_label or not self.qualities):
            self.qualities.append(text)
            self.part = "quality list" if is_bullet else "qualities"
        elif self.part == "quality list" and is_bullet:
            self.qualities.append(text)
        elif is_bullet:
            self._read_bullet(text)
        elif self.part == "stats":
            if prose := self.stats.read(text):
                self.prose.append(prose)
                self.part = "description"
        elif self.part in ("instinct", "moves"):
            self._read_below_instinct(text)
        elif self.part == "qualities" and self.previous and (text[0].islower() or self.previous[-1] == ","):
            self.qualities[-1] += f" {text}"
        elif self._is_attack(text) or (is_tag_line(text) and text[0].isupper() and text[-1].isalpha()):
            self.stats.read(text, names_attack=True)
        else:
            self.prose.append(text)
            self.part = "description"

    def _read_bullet(self, text: str) -> None:
        if self.part == "stats" and (self.stats.is_blank or self._is_attack(text) or is_tag_line(text)):
            self.prose.append(self.stats.read(text))
        else:
            self.moves.append(text)
            self.part = "moves"

    def _read_below_instinct(self, text: str) -> None:
        """Among bullets, a line without one is wrapped text or an afterword. Otherwise it is a move."""
        target = self.moves if self.part == "moves" else self.instinct
        is_wrapped = text[0].islower() or len(self.previous) >= _SHORTEST_WRAPPED_LINE
        if self._is_attack(text) and not self.moves:
            self.stats.read(text, names_attack=True)
        elif not self.has_bullets:
            if len(text) <= _LONGEST_MOVE:
                self.moves.append(text)
            self.part = "moves"
        elif target and self.previous and is_wrapped and self.previous[-1] not in ".!?":
            target[-1] += f" {text}"
        else:
            self.part = "description"

    def _is_attack(self, text: str) -> bool:
        """A short line with the block's first dice."""
        return self.stats.damage is None and has_stats(text) and len(text.partition("(")[0].split()) <= 5


def _parts(text: str, separator: str) -> list[str]:
    return [part.strip() for part in re.split(separator, text) if part.strip(" .")]

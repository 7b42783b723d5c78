"""Reads the top of a stat block: name, tags, attack, HP and armor, in any order, on any lines."""

import re
from contextlib import suppress
from dataclasses import dataclass, field

from mcp_server.kit import Dice, NotationError, Refusal, msg, parse, public
from mcp_server.rules.dungeon_world.monsters.print_layout import ARMOR, HP, LABELS
from mcp_server.rules.dungeon_world.monsters.tag_runs import is_tag_line, phrases, split_name, split_tags
from mcp_server.rules.dungeon_world.monsters.tags import Tag, any_tag, known_tag

_DIE = r"(?<![^\W\d])[dw][0-9]"
_FLAT = r"[0-9]{1,3} (?:damage|schaden)\b"
_IGNORES = rf"(?:ignor(?:es?|ing|iert) {ARMOR})"
_BEFORE = r"(?<![\w+/-])(?<![0-9][.,])(?P<{}>[0-9]{{1,4}}) ?{}\b(?! ?[:=])"
_AFTER = r"\b{1} ?[:=]?[ \t]?(?P<{0}>[0-9]{{1,4}})(?:/(?P={0}))?(?![\w/+-]|[.,][0-9])"
_NUMBER = rf"[0-9]{{1,4}} ?(?:{HP}|{ARMOR})\b|(?:{HP}|{ARMOR})\b"
_STAT = re.compile(
    "|".join(
        (
            rf"(?P<ignores>{_IGNORES})",
            _BEFORE.format("hp", HP),
            _AFTER.format("hp_after", HP),
            _BEFORE.format("armor", ARMOR),
            _AFTER.format("armor_after", ARMOR),
            rf"\((?P<bracket>(?=[^()]{{0,40}}{_DIE}|{_FLAT}|[bw]\()(?:[^()]|\([^()]{{0,60}}\)){{1,200}})\)",
            # Without brackets, the dice and their tags run up to the next number or the sentence's end.
            rf"(?P<bare>(?<!\w)(?:(?:[bws] ?[\[(] ?)?[0-9]{{0,3}}[dw][0-9]+|{_FLAT})(?: ?[+-] ?[0-9]+)?"
            rf"(?:{_IGNORES}|(?!\b(?:{_NUMBER}))[^\t;.·]|\.(?=[0-9])){{0,200}})",
        )
    ),
    re.IGNORECASE,
)
_CELL_BREAK = re.compile(r"[\t;·()\[\]]| [-–—/] |(?<=[.!?:]) ")
_EDGES = " .,:!?-–—/"
_DAMAGE_WORD = re.compile(rf"^(?:{LABELS['damage']})\b|\b(?:{LABELS['damage']})$", re.IGNORECASE)
_NOTHING = r"(?:none|no|keine?r?|n/a|[-–—])"
_NO_VALUE = re.compile(
    rf"\b(?:{HP}|{ARMOR}): ?{_NOTHING}(?![\w+-])|\b(?:no|keine?r?) (?:{HP}|{ARMOR}|damage|schaden)\b",
    re.IGNORECASE,
)
_STAT_WORD = re.compile(rf"\b(?:{HP}|damage|schaden)\b|^{ARMOR}\b|^[0-9+-]|[0-9] ?{ARMOR}\b", re.IGNORECASE)
_CLAUSE_START = re.compile(rf"(?:^|[,;:.!?()\[\]\t•/·–—]| -|{HP}|{ARMOR}|[0-9]|damage) ?$", re.IGNORECASE)
_CLAUSE_END = re.compile(
    rf" ?(?:$|[,;.()\[\]\t/·–—0-9-]|(?:and|und) [0-9]|{HP}|{ARMOR}|damage|{_DIE})", re.IGNORECASE
)
_OTHERWISE = re.compile(r" (?=(?:or|oder|plus|vs|if|when|against)\b[^()]*(?:$|\()|(?:or|oder) )")
_MAX_TAG_WORDS = 3
_MAX_NAME_WORDS = 7


def is_nothing(text: str) -> bool:
    return bool(re.fullmatch(_NOTHING, text.strip(" .,;"), re.IGNORECASE))


def has_stats(text: str) -> bool:
    return bool(_stats_in(text))


def is_stat_line(line: str) -> bool:
    """Whether a line among prose or moves gives HP or armor, with nothing else but an attack and tags."""
    stats = _stats_in(line)
    if all(map(_dice_in, stats)):
        return False
    rest, start = "", 0
    for stat in stats:
        rest += "," if _dice_in(stat) else f",{line[start : stat.start()]}"
        start = stat.end()
    return is_tag_line(f"{rest},{line[start:]}")


@dataclass
class Stats:
    """What has been read so far. `whole` is the entire block, for telling a name's last word from a tag."""

    whole: str
    name: str = ""
    hp: int | None = None
    armor: int | None = None
    damage: str | None = None
    attack: str = ""
    tags: list[Tag] = field(default_factory=list)
    other_attacks: list[str] = field(default_factory=list)
    placed: list[str] = field(default_factory=list)
    """The words of the current line whose numbers went onto the sheet."""
    skipped: list[str] = field(default_factory=list)
    """Words beside the damage that are only noted."""
    unread: list[str] = field(default_factory=list)
    """Cells that look like a number of the sheet, but did not read as one."""

    @property
    def has_numbers(self) -> bool:
        return (self.hp, self.armor, self.damage) != (None, None, None)

    @property
    def is_blank(self) -> bool:
        return not (self.name or self.tags or self.has_numbers)

    def read(self, line: str, *, names_attack: bool = False) -> str:
        """Take what the line gives, and return the prose that it ends in, if any."""
        line = _NO_VALUE.sub(";", line)
        start = 0
        for stat in _stats_in(line):
            gap, dice = line[start : stat.start()], _dice_in(stat)
            cells = self._cells(gap, before_attack=bool(dice), may_name=not names_attack)
            only_name = (
                self.is_blank and len(cells) == 1 and not names_attack and gap.rstrip()[-1] in ":,.-–—;"
            )
            attack = cells.pop() if dice and cells and not (only_name or is_tag_line(cells[-1])) else ""
            if self._is_mid_sentence(stat, gap) or len(attack.split()) > _MAX_NAME_WORDS:
                self._read_cells(self._cells(gap, before_attack=False)[:-1])
                return line[start:]
            if not self._read_cells(cells):
                return line[start:]
            if dice:
                self._read_attack(_DAMAGE_WORD.sub("", attack.strip(_EDGES)).strip(_EDGES), dice)
            else:
                self._read_number(stat)
            start = stat.end()
        cells = self._cells(line[start:], before_attack=False)
        if len(cells) > 1 and not self.is_blank:
            # The words before a colon open a sentence; they are no tag.
            cells = [f"{cell}." if cell.endswith(":") else cell for cell in cells]
        return "" if self._read_cells(cells) else line[start:]

    def read_tags(self, text: str) -> None:
        self.tags += [any_tag(phrase, of_attack=self.damage is not None) for phrase in phrases(text)]
        self.placed += filter(known_tag, phrases(text))

    def stray_in(self, line: str) -> int | None:
        """Where the sentence starts that has, as a clause of its own, a number that is still missing."""
        for stat in _stats_in(line):
            before, after = line[: stat.start()], line[stat.end() :]
            stands_alone = _CLAUSE_START.search(before[-12:]) and _CLAUSE_END.match(after)
            if stands_alone and not _dice_in(stat) and self._lacks(stat):
                return max((end.end() for end in re.finditer(r"[.!?] ", before)), default=0)
        return None

    def read_strays(self, line: str) -> None:
        """Take the missing numbers and the known tags, whatever stands between them."""
        start = 0
        for stat in _stats_in(line):
            gap = phrases(line[start : stat.start()])
            self.read_tags(", ".join(filter(known_tag, gap)))
            if self._lacks(stat) and (dice := _dice_in(stat)):
                self._read_attack(gap[-1] if gap and stat["bracket"] and not known_tag(gap[-1]) else "", dice)
            elif self._lacks(stat):
                self._read_number(stat)
            start = stat.end()
        self.read_tags(", ".join(filter(known_tag, phrases(line[start:]))))

    def require_all_read(self) -> None:
        """Refuse the remains of a number that the sheet lacks, rather than note it."""
        for cell in self.unread:
            is_armor = re.search(rf"{ARMOR}\b", cell, re.IGNORECASE)
            is_damage = re.search(rf"\b(?:{LABELS['damage']})\b", cell, re.IGNORECASE)
            meant = self.armor if is_armor else self.damage if is_damage else self.hp
            if meant is None or (re.match(r"[0-9]+ ?$", cell) and self.armor is None):
                raise unreadable_number(cell)

    def _lacks(self, stat: re.Match[str]) -> bool:
        return (
            self.damage if _dice_in(stat) else self.hp if stat["hp"] or stat["hp_after"] else self.armor
        ) is None

    def _is_mid_sentence(self, stat: re.Match[str], gap: str) -> bool:
        """As in "It heals 3 HP a day", once the real numbers are known."""
        last = _CELL_BREAK.split(gap)[-1].rpartition(",")[2].strip()
        if stat["bracket"] or not self.has_numbers or not last or known_tag(last):
            return False
        if stat["bare"]:
            return self.damage is not None and len(last.split()) > 1
        return (self.hp if stat["hp"] or stat["hp_after"] else self.armor) is not None

    def _cells(self, text: str, *, before_attack: bool, may_name: bool = True) -> list[str]:
        """Part the name, the tags and what follows them, even where only spaces stand between."""
        cells = [cell.strip() for cell in _CELL_BREAK.split(text) if cell.strip(_EDGES)]
        parts: list[str] = []
        if cells and may_name and self.is_blank:
            name, cells[0] = split_name(cells[0], self.whole, has_numbers=has_stats(self.whole))
            parts, cells = [name] if name else [], list(filter(None, cells))
        for number, cell in enumerate(cells, 1):
            parts += split_tags(cell, ends_in_attack=before_attack and number == len(cells))
        return parts

    def _read_cells(self, cells: list[str]) -> bool:
        """False at the first cell that is prose."""
        for cell in cells:
            parts = phrases(cell)
            unknown = [phrase for phrase in parts if not known_tag(phrase)]
            if is_nothing(cell) or not parts:
                continue
            if self.is_blank and unknown == parts and len(cell.split()) <= _MAX_NAME_WORDS:
                if re.search(rf"\b{HP}\b", cell, re.IGNORECASE):
                    raise unreadable_number(cell)
                self.name = cell.strip(" .,:")
            elif any(len(phrase.split()) > _MAX_TAG_WORDS for phrase in unknown) or (
                unknown == parts and cell[-1] in '.!?…”"' and not _STAT_WORD.search(cell)
            ):
                return False
            else:
                unread = list(filter(_STAT_WORD.search, unknown))
                self.unread += unread
                self.read_tags(", ".join(part for part in parts if part not in unread))
        return True

    def _read_attack(self, name: str, notation: str) -> None:
        notation = notation.strip(" ,(-–—/")
        if re.fullmatch(f"{HP}|{ARMOR}", name, re.IGNORECASE):
            raise unreadable_number(f"{name} {notation}")
        if self.damage is not None:
            self.other_attacks.append(f"{name} ({notation})".strip())
            return
        dice, read, skipped = _damage(notation)
        # Those with a number are found with all the others.
        self.skipped += [part for part in skipped if not re.search(r"\d", part)]
        self.placed += read
        self.attack, self.damage = name or self.attack, str(dice)
        self.tags += [any_tag(tag, of_attack=True) for tag in dice.tags]

    def _read_number(self, stat: re.Match[str]) -> None:
        hp, armor = stat["hp"] or stat["hp_after"], stat["armor"] or stat["armor_after"]
        if (self.hp if hp else self.armor) is not None:
            raise Refusal(msg("dw-block-second-value", text=public(stat[0])))
        self.placed.append(stat[0])
        if not hp:
            self.armor = int(armor)
        elif int(hp) == 0:
            raise Refusal(msg("dw-block-no-hp"))
        else:
            self.hp = int(hp)


def _stats_in(line: str) -> list[re.Match[str]]:
    # "ignores armor" is matched only so that its last word does not claim the next number.
    return [stat for stat in _STAT.finditer(line) if not stat["ignores"]]


def _dice_in(stat: re.Match[str]) -> str | None:
    return stat["bracket"] or stat["bare"]


def _damage(notation: str) -> tuple[Dice, list[str], list[str]]:
    """The dice, the words that gave them, and the later clauses that are no tags."""
    with suppress(NotationError):
        return parse(notation), [notation], []
    usual, *skipped = _OTHERWISE.split(notation, maxsplit=1)
    first, *rest = (part.strip() for part in re.split(r"[,;()]|/(?! ?[0-9])", usual))
    try:
        dice, read = parse(first), [first]
    except NotationError as error:
        raise Refusal(msg("dw-block-unclear-damage", cause=public(error.reason))) from error
    for part in rest:
        try:
            dice = dice.with_tags(*parse(f"0, {part}").tags)
            read.append(part)
        except NotationError:
            skipped.append(part)
    return dice, read, skipped


def unreadable_number(text: str) -> Refusal:
    return Refusal(msg("dw-block-unreadable", text=public(text.strip()[:60])))

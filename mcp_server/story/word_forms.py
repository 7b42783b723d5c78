"""The words of a query, each with the forms that it may have in an English or German text."""

import re

from mcp_server.kernel.names import without_spelt_umlauts, words

MOST_WORDS = 12
SHORTEST_STEM = 3

_FILLER = frozenset({
    "who", "whom", "what", "where", "when", "why", "how", "which", "was", "were", "are", "the", "did", "does",
    "has", "had", "have", "for", "with", "from", "about", "that", "this", "wer", "wen", "wem", "wie", "wo",
    "wann", "warum", "welche", "welcher", "ist", "sind", "war", "hat", "haben", "von", "vom", "mit", "fur",
    "uber", "der", "die", "das", "dem", "den", "des", "ein", "eine", "im", "in", "am", "an", "zu", "zum",
    "zur", "is", "of", "to", "on", "at", "by", "it", "be", "do",
})  # fmt: skip
_ALSO = (
    ("i$", "y"),
    ("y$", "ie"),
    ("ve?s?$", "f"),
    ("fe?$", "ve"),
    ("^ge(.{4,})t$", r"\1"),
    ("men$", "man"),
    ("man$", "men"),
)


def plain(text: str) -> str:
    """Lower case, without accents or spelt umlauts, and with a space on each side of every word."""
    parts = (word for start in text.split() for word in words(start) if word.isalnum())
    return f" {without_spelt_umlauts(' '.join(parts))} "


def _forms(word: str) -> list[str]:
    """What a text holds if it has some form of this word."""
    from snowballstemmer.english_stemmer import EnglishStemmer
    from snowballstemmer.german_stemmer import GermanStemmer

    if len(word) < SHORTEST_STEM or word.isdecimal():
        return [f" {word} "]
    stems = {word, EnglishStemmer().stemWord(word), GermanStemmer().stemWord(word)}
    # The stemmers leave these apart: spy and spies, wolf and wolves, gesucht and suchen, man and men.
    for stem in list(stems):
        stems |= {re.sub(pattern, other, stem) for pattern, other in _ALSO}
    return sorted(stem for stem in stems if len(stem) >= SHORTEST_STEM)


def read_query(query: str) -> list[list[str]]:
    """For each word that counts, its forms."""
    given = list(dict.fromkeys(plain(query).split()))
    return [_forms(word) for word in ([word for word in given if word not in _FILLER] or given)[:MOST_WORDS]]

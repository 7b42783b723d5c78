"""The expected hashes come from `printf … | sha256sum`, as docs/formats.md shows."""

from pathlib import Path

from mcp_server.store import GENESIS, chain_hash

FIRST = "6a9809b2ca29822e38e7c53601e4c1c696302b605bdb4c5b34413d3219d92faa"
SECOND = "1bcf36bd1ca0bdcad168818f918cc202e42061d3ac16d561aa04068ec3a55172"


def test_the_first_hash_follows_from_sixty_four_zeros():
    assert chain_hash(GENESIS, 1, "{}", {}) == FIRST


def test_lengths_count_bytes_and_keys_are_sorted():
    assert chain_hash(FIRST, 2, '{"say":"Grüß"}', {"ghoul": None, "ada": '{"hp":7}'}) == SECOND


def test_the_manual_gives_the_same_vectors():
    manual = (Path(__file__).parents[2] / "docs" / "formats.md").read_text(encoding="utf-8")
    assert FIRST in manual
    assert SECOND in manual


def test_no_two_different_entries_are_spelled_alike():
    entries = [
        ("", {}),
        ("", {"": None}),
        ("", {"": ""}),
        ("", {"": "-"}),
        ("", {"a": "bc"}),
        ("", {"ab": "c"}),
        ("a", {"b": "c"}),
        (",1:a,2:bc", {}),
        ("\ud83d", {}),
    ]
    assert len({chain_hash(GENESIS, 1, *entry) for entry in entries}) == len(entries)

"""Any game of moves, from a pack. Described in docs/pbta.md."""

"""The core of a game of moves, which Dungeon World and `pbta` share."""

"""What the games with turn-by-turn fights and chases share. Described in docs/games/shared-rules.md."""

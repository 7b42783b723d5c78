"""What a campaign remembers under any rules: notes, clocks, the calendar and tables. See docs/playing.md."""

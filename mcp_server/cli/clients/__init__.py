"""Being started by a chat client: where its settings are, what belongs there, and a client of our own."""

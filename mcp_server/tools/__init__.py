"""MCP: the tool list, calls, prompts and resources. Thin, and cheap to import."""

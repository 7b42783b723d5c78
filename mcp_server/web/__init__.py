"""Streamable HTTP and the table view."""

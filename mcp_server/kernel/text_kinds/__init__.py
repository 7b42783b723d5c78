"""Names what a pasted text or a file is, so that one of another kind is refused as that."""

"""Flash: no board, and rounds in which everyone suggests at once."""

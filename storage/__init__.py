"""SQLite through aiosqlite: the connection, numbered migrations and small query modules."""

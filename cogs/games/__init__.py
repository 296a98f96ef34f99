"""`/games`: help, and what concerns a person or a server rather than one table."""

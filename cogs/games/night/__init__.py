"""`/games night`: its sign-up and page, its notices, and what their controls do."""

"""A cast of one's own: the players as the suspects, or a server's names and emojis."""

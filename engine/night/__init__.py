"""A game night: who plays whom, game after game, and who wins the evening."""

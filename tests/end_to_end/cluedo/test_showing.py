"""Being asked for a card, through the real bot."""

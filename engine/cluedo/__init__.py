"""Cluedo: its cards, board and rules, what can be deduced in it, and who can play it."""

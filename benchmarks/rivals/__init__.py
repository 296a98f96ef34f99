"""Cluedo players that exist only to be played against."""

"""The daily case: a game in progress whose envelope follows from its clues."""

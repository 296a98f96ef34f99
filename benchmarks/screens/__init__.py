"""Plays games on the real bot, and draws and measures every screen at the width of a phone."""

"""Accusing, through the real bot."""

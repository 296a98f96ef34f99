"""Cluedo on Discord: its commands, screens, pictures and words."""

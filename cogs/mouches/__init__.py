"""Comme des mouches on Discord: its screens, commands, pictures and translations."""

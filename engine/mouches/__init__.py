"""Comme des mouches: its cards, state, rules, views, computer players and review."""

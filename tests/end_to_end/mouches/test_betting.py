"""Placing a bet and seeing it again, through the real bot."""

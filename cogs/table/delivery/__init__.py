"""Sends each audience what the database says that it is owed, then moves its mark."""

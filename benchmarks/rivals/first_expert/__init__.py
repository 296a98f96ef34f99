"""The expert of the first release, as a baseline. Its play must never change."""

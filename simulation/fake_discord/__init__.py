"""A fake Discord on loopback, which the real bot reaches through discord.py's own clients.

It follows Discord's documentation, for the few routes and events that the bot uses.
"""

"""The real bot under load, as a process of its own beside a stand-in for Discord."""

"""The real bot under load, as a process of its own beside a fake Discord."""

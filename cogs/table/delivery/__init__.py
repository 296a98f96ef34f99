"""The service's `Display`: what it takes to put a table on Discord."""

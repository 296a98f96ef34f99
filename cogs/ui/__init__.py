"""What a screen is made of, as plain data, and how it becomes a Discord message."""

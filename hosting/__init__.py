"""Running the bot as a service: its settings, its command line, and tools for operators."""

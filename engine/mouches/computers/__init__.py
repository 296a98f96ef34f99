"""The computer players. Each decides from a seat's view alone, and remembers nothing."""

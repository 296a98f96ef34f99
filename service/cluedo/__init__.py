"""What Cluedo offers besides its tables: the daily case."""

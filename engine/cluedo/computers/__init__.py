"""Cluedo's computer players. A move comes from one seat's view and a Chance, and nothing else."""

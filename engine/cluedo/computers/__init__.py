"""Cluedo's computer players. Each move comes from one seat's view and a Chance, and nothing else."""

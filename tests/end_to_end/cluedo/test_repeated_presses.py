"""A press that comes twice, or late, has one effect at most."""

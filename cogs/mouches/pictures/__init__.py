"""Our own cartoons: the twelve cards, and the fists as they open."""

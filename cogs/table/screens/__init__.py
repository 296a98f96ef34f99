"""The screens that every game shares, and the frame around those of its own."""

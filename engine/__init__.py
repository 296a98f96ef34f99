"""The rules of every game and of the table they share: no I/O, no clock, no Discord."""

"""What every game shares: seats, the lobby, clocks and stand-ins. Time arrives as an argument."""

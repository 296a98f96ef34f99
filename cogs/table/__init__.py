"""What every game shares on Discord: the lobby, routing a press, delivery and clocks."""

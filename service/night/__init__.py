"""Running game nights."""

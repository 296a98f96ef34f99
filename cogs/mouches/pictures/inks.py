"""The colours that the pictures share."""

INK = "#2b1d1a"
WHITE = "#ffffff"
CREAM = "#fff6e0"
GOLD = "#ffc933"
RED = "#e0393e"
GREEN = "#2e9147"
PINK = "#f0508f"
WING = "#d9f1fb"
POISON = "#b5e04c"
STEEL = "#c5ced6"
WOOD = "#c98a4b"
NIGHT = "#3b2f4d"
LILAC = "#d9cdee"
# By seat.
SLEEVES = ("#1f6fc4", "#cf4520", "#20803f", "#8a45c2", "#0d7f8c")

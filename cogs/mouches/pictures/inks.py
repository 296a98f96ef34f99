"""The colours that the pictures share, and the palette that they are sent in."""

from cogs.drawing.palette import Palette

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
STRIPE = "#fbe9c6"
TAPE = "#ffe58f"
# By seat.
SLEEVES = ("#1f6fc4", "#cf4520", "#20803f", "#8a45c2", "#0d7f8c")
GLOVES = ("#a9cff7", "#ffb877", "#a8e0b4", "#dabcf5", "#9fe0e3")

# What the flies and the cards use besides. Any other colour becomes the nearest one here.
_ART = """
    #e88478 #ffc2b8 #f59f8f #f9b9ad #6b4630 #8a5630 #b06a2c #bd8551 #d9974a #a08c74
    #ffd9a8 #ffb81f #ffe7b3 #f3d9a0 #e3d3ae #ffd978 #ffe6a3 #ffd45e #7d9b2c #dcf3a4
    #cdebb2 #b4e08f #6cbf3f #c6eee5 #a8e3d6 #a5def5 #c6ebfa #5fc3f0 #8fc3dc #7cc6ee
    #4aa3df #b5d4f5 #d0e4fa #6f9bd1 #9aa2bd #646b85 #3b3f4f #7a4fc9 #e7dbfa #5b3a86
    #ffa3c6 #a3123a #8c3a4d #d6244a #f0607c #ff9db0 #b3122e #ff7d93 #f7a9b4
"""
_NAMED = (INK, WHITE, CREAM, GOLD, RED, GREEN, PINK, WING, POISON, STEEL, WOOD, NIGHT, LILAC)
PALETTE = Palette([*_NAMED, STRIPE, TAPE, *SLEEVES, *GLOVES, *_ART.split()], borders=(INK, WHITE))

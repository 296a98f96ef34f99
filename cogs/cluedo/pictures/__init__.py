"""Cluedo's pictures: the manor, the cards and the detective's sheet, all in one palette."""

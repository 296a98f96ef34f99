"""The manor's plan, one character a square. The rules and the picture both follow it.

A letter is part of a room, `.` is corridor, `#` the closed courtyard and `~` the garden. An arrow
is a door: it stands on the edge of its room and points at the corridor square that it opens on.
"""

# Stored games name squares. Raise this with any change to the corridors, and migrate those games.
VERSION = 1

LEGEND = {
    "h": "hall",
    "o": "lounge",
    "d": "dining_room",
    "k": "kitchen",
    "b": "ballroom",
    "c": "conservatory",
    "i": "billiard_room",
    "l": "library",
    "s": "study",
}

GRID = """
~cccc~~~~bbbbbbb~~~kkkkkk
cccccc~~bbbbbbbbb~~kkkkkk
cccccc..bbbbbbbbb..kkkkkk
cccccc..<bbbbbbbb..kkkkkk
ccccc>..bbbbbbbb>..kkkkkk
cccccc..bbbbbbbbb..<kkkkk
~.......bbvbbbvbb..kkkkkk
iiiiii..................~
iiiii>..................~
iiiiii............dd^ddd~
iiiiii....#####...ddddddd
iiiivi....#####...ddddddd
~.........#####...ddddddd
ll^llll...#####...ddddddd
lllllll...#####...<dddddd
lllllll...........dddddd~
llllll>.................~
lllllll..hhh^hhh........~
~........hhhhhhh..ooooooo
sssssss..<hhhhhh..<oooooo
ssssss>..hhhhhh>..ooooooo
sssssss..hhhhhhh..ooooooo
sssssss~~hhhhhhh~~ooooooo
~ssssss~~hhhhhhh~~oooooo~
"""

"""The 21 cards, by id. Suspects are in playing order, and rooms in order around the manor."""

Card = str

SUSPECTS: tuple[Card, ...] = ("rose", "moutarde", "leblanc", "olive", "pervenche", "violet")
WEAPONS: tuple[Card, ...] = ("candlestick", "wrench", "rope", "lead_pipe", "dagger", "revolver")
ROOMS: tuple[Card, ...] = (
    "hall",
    "lounge",
    "dining_room",
    "kitchen",
    "ballroom",
    "conservatory",
    "billiard_room",
    "library",
    "study",
)
KINDS = (SUSPECTS, WEAPONS, ROOMS)
CARDS: tuple[Card, ...] = SUSPECTS + WEAPONS + ROOMS

# A suspect, a weapon and a room.
Trio = tuple[Card, Card, Card]

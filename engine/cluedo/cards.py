"""Cards go by their ids. Which there are is a matter of the edition."""

Card = str
# A suspect, a weapon and a room.
Trio = tuple[Card, Card, Card]

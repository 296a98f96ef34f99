"""The real bot in SimCord, an in-memory Discord, with a local page to play it in."""

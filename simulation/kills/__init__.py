"""The real bot, killed again and again in mid-play, and what its database holds each time."""

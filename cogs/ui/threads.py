"""Work that is too slow for the event loop. Each kind has a thread, so none waits for another."""

from service.workers import WorkerThread

# All pictures are drawn here, since a font cannot be used by two threads at once.
pictures = WorkerThread("pictures")
# Private screens, which may have to count deals.
screens = WorkerThread("screens")
reviews = WorkerThread("reviews")
# The screens of those who are not playing: watchers, and replays.
watchers = WorkerThread("watchers")

"""Running tables: their queues, clocks, computers and outbox. Nothing here knows Discord."""

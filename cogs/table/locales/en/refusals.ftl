refused-no-table = There is no game here. `/games help` shows how to start one.
# $game is the other game's command.
refused-other-game = Another game is being played in this channel: use `/{ $game }`.
refused-channel-taken = This channel already has a table. Join it, stop it, or start your own game with the `thread` option.
refused-table-closed = This table has closed. Start another whenever you like.
refused-not-begun = The game has not begun yet. The host presses **Begin**.
refused-already-begun = This game has already begun. You can watch it, and join the next.
refused-game-over = This game is over. Press **Rematch** to play again.
refused-not-over = There is no finished game to review here yet.
refused-not-seated = You have no seat at this table. You can join before it begins, or when someone leaves.
refused-already-seated = You already have a seat. The host presses **Begin** when everyone is here.
refused-not-host = Only the host, { $host }, can do that. If they do not answer, try again in a few minutes.
refused-table-full = Every seat is taken. You can watch this game, or start another.
refused-character-taken = Someone has taken that character. Choose another.
refused-too-few = This game needs at least { $least } players. Wait for a friend, or add a computer.
refused-too-many = Those options allow at most { $most } players. First remove a computer, or ask someone to leave.
refused-computer-count = This table has room for 0 to { $most } computers.
refused-not-your-turn = It is not your turn. The table shows who is next.
refused-not-your-question = That is for { $names } to answer.
refused-outdated = That button is out of date: the game has moved on. Use the latest table, or **My hand**.
refused-timed-out = Too late: your time ran out, so I made a move for you. Press **My hand** to see the game now.
refused-too-early = False start! Wait until the race opens, then try again.
refused-bad-control = I do not know that button. Use the latest table, or **My hand**.
refused-server-only = That only works in a server. Try it in one of its channels.
refused-bad-command = That command has changed. Reload Discord and try again.
refused-contenders-away = Everyone who can still win is away. Wait for one of them, or end the game.
refused-too-fast = You are pressing too fast. Wait a second, then try again.
refused-too-long = That is too long: { $most } characters at most.
refused-too-many-tables = You are already playing at { $most } tables. Finish or leave one first: `/games mine` lists them.
refused-not-here = This server only allows games in { $channels }. Start yours there.
refused-thread-needed = This server only allows games in threads, and I cannot open one here. I need a text channel, and the permissions Create Public Threads and Send Messages in Threads.
refused-server-full = This server already has { $most } open tables. Finish or stop one first.
# $permissions is a list of the names below, which must be Discord's own.
refused-missing-permissions = I cannot host a game here without { $permissions }. Ask a moderator to add that to my permissions.

permission-view_channel = View Channel
permission-create_public_threads = Create Public Threads
permission-send_messages = Send Messages
permission-send_messages_in_threads = Send Messages in Threads

failed = Something went wrong on my side. Look at the table to see whether your move counted, and try again if not.
failed-slow = I was too slow to open that. Nothing has changed: please press again.
failed-storage = I cannot save anything just now, so nothing has changed. Try again soon, and tell whoever runs the bot if it lasts.
failed-unreadable = I cannot read this game any more. Tell whoever runs the bot. Someone with Manage Messages can free the channel with the `stop` command.

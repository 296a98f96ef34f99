button-help = Help
button-mine = My tables
button-tables = Open tables
button-repost = Show the table
button-take = Take a seat
button-unseat = Remove a player…
lobby-closed-interrupted = the lobby closed while I was away.
ended-interrupted = The game ended when I was removed from here.
note-left =
    { $count ->
        [one] { $names } has left. A computer plays the seat until they return, or someone takes it.
       *[other] { $names } have left. Computers play their seats until they return, or others take them.
    }
thread-link-lobby = **{ $title }** is about to begin in { $thread }, with { $players } so far.
thread-link-playing = **{ $title }** is being played in { $thread }, by { $players }.
thread-link-over = { $title } in { $thread } is over.
left-ended = You have left, and that has ended the game.
stop-too-late = The game has already ended.
unseat-ask-lobby = Who should lose their seat? They cannot join this table again.
unseat-ask-game = Who should lose their seat? It counts as their loss, and they cannot come back. A computer plays until someone takes it.
unseat-nobody = There is nobody else at this table.
unseated = { $name } no longer has a seat here.
unseated-ended = { $name } no longer has a seat here, and that has closed the table.
hand-withdrawn = You no longer have a seat at this table. You can start another.
refused-in-threads = Several tables are open in this channel’s threads. Type your command in yours.
refused-choose-a-seat = Whose seat will you take?
refused-seat-not-vacant = That seat is no longer free.
refused-one-seat-a-game = You have already had a seat in this game, so you can only watch it.
refused-unseated = You were removed from this table. You can start another.
refused-not-moderator = Once a game has begun, only someone with Manage Messages can do that.
refused-already-gone = They have already left this table.
refused-only-watching = You have no seat at this table, and none is free. You can watch, and join the next game.
refused-out-of-the-vote = You are out of this game, so only those who are still in it can stop it.
refused-rematch-unseated = You had lost your seat in that game, so its rematch is for the others to open.
button-second = Open a second table

refused-call-too-soon = Players can be called only once an hour in a server. You can call them again { $when }.
refused-call-nobody = There is nobody to call yet. People ask to be called by pressing **Notify me**, which is on the server’s panel, or in my answer when they mention me.

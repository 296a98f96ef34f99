button-help = Help
button-mine = My tables
button-tables = Open tables
button-repost = Show the table
button-take = Take a seat
button-unseat = Remove a player…
lobby-closed-interrupted = the table closed while I was away.
ended-interrupted = The game ended because I was removed from here.
note-left =
    { $count ->
        [one] { $names } has left. A computer plays for them until they return, or someone takes their seat.
       *[other] { $names } have left. Computers play for them until they return, or others take their seats.
    }
thread-link-lobby = **{ $title }** is about to begin in { $thread }, with { $players } so far.
thread-link-playing = **{ $title }** is being played in { $thread }, by { $players }.
thread-link-over = { $title } in { $thread } is over.
left-ended = You have left, and that has ended the game.
stop-too-late = The game has already ended.
unseat-ask-lobby = Who do you want to remove? They will not be able to join this table again.
unseat-ask-game = Who do you want to remove? They lose this game, and cannot come back. A computer plays until someone takes their seat.
unseat-nobody = There is nobody else at this table.
unseated = { $name } no longer has a seat here.
unseated-ended = { $name } no longer has a seat here, and that has closed the table.
hand-withdrawn = You no longer have a seat at this table. You can start another.
refused-in-threads = Several games are open in this channel’s threads. Type your command in the thread of your game.
refused-choose-a-seat = Whose seat will you take?
refused-seat-not-vacant = That seat is no longer free.
refused-one-seat-a-game = You have already had a seat in this game, so you can only watch it.
refused-unseated = You were removed from this table. You can start another.
refused-not-moderator = Once a game has begun, only someone with Manage Messages can do that.
refused-already-gone = They have already left this table.
refused-only-watching = You have no seat at this table, and none is free. You can watch, and join the next game.
refused-out-of-the-vote = You are out of this game, so only those who are still in it can stop it.
refused-rematch-unseated = You were no longer in that game when it ended, so only its players can start the rematch.
button-second = Open a second table

# $when is a time such as "in 20 minutes".
refused-call-too-soon = Players can be called only once an hour in a server. You can call them again { $when }.
refused-call-nobody = Nobody has asked to be called yet. To be called, people press **Notify me** on the server’s panel, or mention me to get that button.

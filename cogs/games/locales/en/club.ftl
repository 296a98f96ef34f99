command-panel = panel
    .description = Post a message to pin, with buttons that start a game (needs Manage Server)
command-server = server
    .description = How much this server has played, week by week (needs Manage Server)

panel-title = ## Come and play!
    .picture = A fly in a detective’s hat holds a magnifying glass up to a manor under the moon.
panel-help = How to play
panel-posted = The panel is posted. Pin it so that newcomers find it: its buttons never expire.
hello = Hello! I host games here. Pick one, and your friends can join you.
    .dm = Hello! I don’t chat, but you can play here against my computer players.
# $date is a day and an hour, $soon the same as "in 2 days", and $night a command.
next-night = Next game night
    .none = No game night is planned. Anyone can plan one with { $night }.
    .at = 📅 **{ $date }**, { $soon }
    .signup = You can sign up now. It begins when its host is ready.
    .playing = It is being played right now.
    .go = Go to the night

# $where is a channel.
call = 📣 **{ $name }** is looking for people to play **{ $game }** in { $where }.
call-sent = I have called for players. Give them a few minutes to come.
notify-on = Notify me
    .done = 🔔 I will mention you when someone in this server is looking for players, at most once an hour.
notify-off = Stop notifying me
    .done = 🔕 I will not mention you when someone in this server is looking for players. If I mention one of your roles, Discord still notifies you.

figures-chart = The last { $weeks } weeks
    .across = Weeks, with the latest on the right
    .order = Here are the last { $weeks } weeks, the oldest first.
figures-latest = **In the last seven days**
figures-line = { $name }: { $value }
# A short name labels a line of the chart, in about 16 letters. Each letter marks a line, so they must differ.
figure-players = People who played
    .short = Players
    .letter = P
figure-finished = Games finished
    .short = Games finished
    .letter = F
figure-abandoned = Games abandoned
    .short = Games abandoned
    .letter = A
figure-cases = Daily cases solved
    .short = Cases solved
    .letter = C
figure-newcomers = Newcomers who came back
    .short = Newcomers back
    .letter = N
health = **Fine Mouche { $version }**
    .started = Started { $when }
    .tables = Open tables in all: **{ $count }**
    .errors = Errors in the last day: **{ $count }**
    .backup = Last backup: { $when }
    .no-backup = No backup has been made yet.

refused-call-private = This thread is private, and a call would let everyone into it. Mention the people you want instead.
refused-panel-not-manager = You need the Manage Server permission to post the panel. `/games help` shows you the games in private.
refused-figures-not-manager = You need the Manage Server permission to see this server’s figures. `/games stats` shows your own.
refused-not-posted = I could not post that. Try again, or ask a moderator to check my permissions.

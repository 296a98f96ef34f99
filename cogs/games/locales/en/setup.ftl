command-setup = setup
    .description = Where games are opened, the time zone and what the bot posts (needs Manage Server)
    .time_zone = time_zone
    .time_zone-description = A time zone that the screen does not list, such as Europe/Lisbon

setup-title = ### 🛠️ Server setup
setup-channels = Where games may be opened
    .none = In any channel
    .deleted = ⚠️ The channels that were chosen are gone. Choose others, or no game can be opened.
setup-threads = Threads
    .auto = As the host chooses
    .auto-note = Relaxed games get a thread unless told otherwise
    .always = Always in a thread
    .always-note = Keeps the channel clear
    .never = Never open a thread
    .never-note = One table a channel, and no game nights
setup-zone = Time zone
    .note = For any other, use this command’s `time_zone` option.
setup-role = Role that a game night pings
    .none = No role
    .silent = ⚠️ Allow anyone to mention this role, or my ping will not notify it.
setup-announcements = Channel for the daily case and the month’s podium
    .none = None: I post nothing
    .blocked = ⚠️ I cannot post there without { $permissions }.

refused-setup-not-manager = It takes Manage Server to set up this server. `/games settings` has your own choices.
refused-setup-everyone = A night never pings everyone. Choose a role that people can opt into.
refused-setup-zone = I do not know that time zone. Type a large city, and pick from the list.

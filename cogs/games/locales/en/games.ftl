group =
    .description = Help, your tables, your records and your settings
command-help = help
    .description = What this bot plays, and how to start

group =
    .description = L’aide, vos tables, vos résultats et vos réglages
command-help = aide
    .description = Les jeux proposés, et comment commencer

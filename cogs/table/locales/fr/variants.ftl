lobby-roomier = { $host }, quelqu’un d’autre aimerait jouer.
    .seats = **{ $variant }** offre { $most } places.
    .button = Passer en { $variant }
refused-table-full-for-now = Toutes les places sont prises : j’ai proposé à l’hôte de passer à { $most } places. Si c’est accepté, appuyez de nouveau sur **Rejoindre**.

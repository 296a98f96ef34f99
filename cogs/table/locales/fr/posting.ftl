posted-by = Publié par { $name }
refused-may-not-post = Vous ne pouvez pas écrire dans ce salon : je ne peux donc rien y publier pour vous.
refused-just-posted = Cela vient d’être publié ici.

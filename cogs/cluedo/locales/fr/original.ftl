accuses-in-secret = { $name } accuse en secret, se trompe, et ne joue plus.

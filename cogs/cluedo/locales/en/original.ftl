accuses-in-secret = { $name } accuses in secret, is wrong, and is out.

list-and = { $head } et { $last }

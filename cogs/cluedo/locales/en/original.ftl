accuses-in-secret = { $name } accuses in secret, is wrong, and is out.
option-rules = Rules
rules-standard = Standard
    .note = As in most editions
rules-original = Original
    .note = No passages, no pawn fetched, and wrong accusations stay secret

accuses-in-secret = { $name } accuses in secret, is wrong, and is out.
option-rules = Rules
rules-standard = Standard
    .note = As in most editions
rules-original = Original
    .note = No secret passages, suggestions move no pawn, wrong accusations stay secret

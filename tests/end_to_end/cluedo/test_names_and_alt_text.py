"""Names stay text, and pictures have words."""

AWKWARD_NAMES = ("@everyone", "**__x```", "[a](https://b.c)", "{ $n }", "🎈" * 32, "שלום\u202eabc")

import pytest

from cogs.ui.text import escaped, plain


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Zoé O'Neil-Roy", "Zoé O'Neil-Roy"),
        ("@everyone", "\\@\u200beveryone"),
        ("**__x", r"\*\*\_\_x"),
        ("[a](https://b.c)", r"\[a\](https\://b.c)"),
        ("<@12>", "\\<\\@\u200b12\\>"),
        ("-# ||x||", r"\-\# \|\|x\|\|"),
        (":fly: how many: 3", r"\:fly: how many: 3"),
        ("1. x", r"1\. x"),
        ("12. x", r"12\. x"),
        ("two\nlines\u202e", "two lines"),
        ("שלום", "\u2068שלום\u2069"),
        ("\u200b", "?"),
    ],
)
def test_a_name_stays_text_in_markdown(name, shown):
    assert escaped(name) == shown


def test_a_long_name_is_clipped_and_joined_emoji_stay_joined():
    assert plain("🙂" * 32) == "🙂" * 23 + "…"
    assert plain("👩\u200d🚀") == "👩\u200d🚀"

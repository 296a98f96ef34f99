import pytest

from cogs.drawing.fonts import drawable, face_for, fit, font, has_glyph, lettering


def test_text_that_fits_is_left_alone():
    assert fit("Ana", "black", 30, 200) == ("Ana", 30)


def test_text_shrinks_before_it_is_cut():
    text, size = fit("Bartholomew", "black", 30, 150)
    assert text == "Bartholomew"
    assert 20 <= size < 30


@pytest.mark.parametrize("width", [30, 80, 150])
def test_long_text_is_cut_to_its_box(width):
    text, size = fit("W" * 32, "black", 30, width)
    assert text.endswith("…")
    assert font("black", size).getlength(text) <= width
    assert lettering("W" * 32, "black", 30, width).width <= width + 1


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Zoé Œuvray", "Zoé Œuvray"),
        ("@everyone", "@everyone"),
        ("🌸 Ana 🌸", "Ana"),
        ("𝓐𝓷𝓪", "Ana"),
        ("Nguyễn", "Nguyễn"),
        ("Наташа", "Наташа"),
        ("Οδυσσέας", "Οδυσσέας"),
        ("\u3164\u2800", "Seat 2"),
        ("Z\u0334\u0322a\u0337l\u202e", "Zal"),
        ("two\nlines", "two lines"),
        ("😀" * 32, "Seat 2"),
        ("שלום", "Seat 2"),
        ("李a明", "Seat 2"),
        ("", "Seat 2"),
    ],
)
def test_a_name_is_drawn_as_nearly_as_the_font_allows(name, drawn):
    assert drawable(name, "Seat 2") == drawn


@pytest.mark.parametrize("face", ["bold", "black", "italic", "serif-black", "serif-italic"])
@pytest.mark.parametrize("name", ["Ґалина", "Ξένια", "Đặng", "Zoé"])
def test_every_face_writes_latin_greek_and_cyrillic(face, name):
    assert drawable(name, "Seat 2") == name
    assert all(has_glyph(face_for(name, face), letter) for letter in name)
    boxes = lettering("\U0010ffff" * len(name), face, 30)
    assert lettering(name, face, 30).tobytes() != boxes.tobytes()


@pytest.mark.parametrize("name", ["", " ", "\u3164", "Ana\u200b", "李明", "Ana 🌸", "a\nb"])
def test_a_name_that_would_lose_something_or_draw_nothing_cannot_be_written(name):
    assert drawable(name, "Seat 2") != name

from cogs.drawing.svg import sketched

FLAG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 2">
<rect width="2" height="2" fill="red"/></svg>"""


def test_a_file_is_drawn_at_any_width_in_its_own_proportions_with_hard_edges(tmp_path):
    file = tmp_path / "flag.svg"
    file.write_text(FLAG.replace('width="2"', 'width="2.01"'))

    flag = sketched(file, 80)

    assert flag.size == (80, 40)
    assert flag.getpixel((39, 20)) == (255, 0, 0, 255)
    assert flag.getpixel((40, 20))[3] == 0

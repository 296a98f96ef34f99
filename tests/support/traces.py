"""Looks for a person in the raw bytes of a database."""


def _varint(number):
    """As SQLite writes a row's key. A Discord id takes all nine bytes."""
    assert number >> 56
    groups = [0x80 | (number >> shift) & 0x7F for shift in range(57, 7, -7)]
    return bytes([*groups, number & 0xFF])


def traces_in(content, name, *ids):
    forms = [name.encode()]
    for id in ids:
        forms += [str(id).encode(), id.to_bytes(8, "big"), _varint(id)]
    return [form for form in forms if form in content]


def content_of(path):
    return b"".join(file.read_bytes() for file in path.parent.glob(f"{path.name}*"))


def traces(path, name, *ids):
    return traces_in(content_of(path), name, *ids)

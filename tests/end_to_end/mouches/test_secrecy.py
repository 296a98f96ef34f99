"""Nothing that others can see or time depends on a closed fist."""

import re


def in_public(club):
    """The channel, down to ids and bytes, but for the moment at which the test ran."""
    shown = [
        (m.text, m.buttons, m.menus, m.pictures, len(m.pinged), m.message.edited_timestamp is None)
        for m in club.messages()
    ]
    return re.sub(r"<t:\d+:R>|<@\d+>", "", repr(shown))

"""A message or a form, frozen as the data that SimCord's scripts draw."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import simcord
from simcord import preview
from simcord.preview._messages import _message_projection
from simcord.preview._pages import _Page
from simcord.preview._snapshot import _modal_projection

from hosting.demo.internals.simulator import Actor, Message
from simulation.simulator import record_of

# SimCord's scripts, styles and fonts.
STATIC = Path(preview.__file__).with_name("static")
# A page that draws stills with them.
STUDIO = Path(__file__).with_name("studio.html")


@dataclass(frozen=True)
class Still:
    # What `draw` takes, in the studio.
    data: dict[str, Any]
    # Its pictures, by the ids that the data gives them.
    pictures: dict[str, bytes]


def still_of(
    env: simcord.Env,
    shown: Message | simcord.InteractionResult,
    viewer: Actor,
    locale: str = "en-US",
) -> Still:
    """A message, or the form that an interaction opened, as this person sees it now."""
    channel_id = (shown if isinstance(shown, Message) else record_of(shown)).channel_id
    channel = env.backend.get_channel(channel_id)
    session = preview.Preview(
        env,
        simcord.ChannelHandle(env, None, channel),
        (viewer,),
        layout="message",
        display="fixed",
        width=0,
        height=0,
        locale=locale,
        timezone="UTC",
        presentation_time=None,
        assets=None,
        port=0,
    )
    page = _Page(session, "still", viewer, channel_id)
    data: dict[str, Any] = {"now": session.capture_time.isoformat(), "locale": locale}
    if isinstance(shown, Message):
        data["message"] = _message_projection(session, page, shown, compact=False, channel=channel)
    else:
        page.modal, page.modal_handle = shown, "form"
        data["form"] = _modal_projection(session, page, channel, allowed=True)
    data["assets"] = {id: asset.to_wire() for id, asset in page.assets.items()}
    digests = {id: asset.digest for id, asset in page.assets.items() if asset.digest}
    return Still(data, {id: session._blobs[digest].data for id, digest in digests.items()})

"""Each failure is staged on the fake Discord. conftest.py keeps the real one out of reach."""

import asyncio
import socket
import ssl
import subprocess

import pytest
from discord import ChannelType, Permissions

from hosting.doctor import presses, report
from hosting.heartbeat import Heartbeat
from simulation.fake_discord import messages
from simulation.fake_discord.faults import Fault
from simulation.fake_discord.launch import pointed_at
from simulation.fake_discord.server import TOKEN, serving
from simulation.fake_discord.world import BOT_ID, GRANTED

POSTS, EDITS = "/channels/*/messages", "/channels/*/messages/*"
REQUESTS = [
    "a message",
    "a table with a picture",
    "an edit with a new upload",
    "an edit that keeps one",
    "a notification",
    "a repeated nonce",
    "a thread",
]


class Findings(dict):
    """Each line, by the name of its check."""

    @property
    def failures(self):
        return {name: line for name, line in self.items() if line.startswith("FAILED")}

    def only_failure(self, name):
        assert list(self.failures) == [name]
        return self[name]


@pytest.fixture
def channel(fake):
    return fake.world.add_channel()


@pytest.fixture
def doctor(fake, fine_mouche, monkeypatch, tmp_path):
    async def run(*arguments, token=TOKEN, at=(fake.port,)):
        monkeypatch.setenv("DISCORD_TOKEN", token)
        with pointed_at(*at):
            outcome = await fine_mouche("doctor", *arguments)
        findings = Findings(line.partition(": ")[::2] for line in outcome.printed.splitlines())
        assert (outcome.problem is None) == ("every check passed" in findings)
        assert (outcome.problem is None) == (not findings.failures)
        for part in (*token.split(".")[1:], "s3cret"):
            assert part not in f"{outcome}"
        assert not list(tmp_path.iterdir())
        assert fake.gateway.logins == ("--press" in arguments)
        return findings

    return run


def link(scopes=("bot",), permissions=GRANTED):
    return {"oauth2_install_params": {"scopes": scopes, "permissions": str(permissions.value)}}


async def test_no_test_can_reach_the_real_discord(fine_mouche, monkeypatch):
    lookups = []

    def refuse(host, *_, **__):
        lookups.append(host)
        raise socket.gaierror

    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    assert "network: FAILED" in (await fine_mouche("doctor")).printed
    assert not lookups


async def test_without_a_channel_it_only_reads_and_gives_the_invite_link(doctor, fake, channel):
    findings = await doctor()
    assert not findings.failures
    assert findings["servers"] == "passed (1: Club)"
    assert f"client_id={BOT_ID}&scope=bot+applications.commands" in findings["invite link"]
    assert {request.method for request in fake.requests} == {"GET"}


async def test_a_rejected_token_ends_the_checks(doctor, fake, channel):
    findings = await doctor(channel.id, token="was.once.valid")
    assert "Reset Token" in findings.only_failure("token")
    assert findings["certificates"] == "passed"
    assert len(fake.requests) == 1


@pytest.mark.parametrize(
    ("outcome", "check", "advice"),
    [("drop", "network", "check the network"), (503, "token", "try again later")],
)
async def test_trouble_on_the_way_is_not_blamed_on_the_token(doctor, fake, outcome, check, advice):
    fake.faults.planned.append(Fault("GET", "*", outcome, times=9))
    assert advice in (await doctor()).only_failure(check)


async def test_silence_is_not_waited_for_without_end(doctor, monkeypatch):
    monkeypatch.setattr(report, "PATIENCE", 0.05)
    async with serving(lag=0.5) as slow:
        assert "TimeoutError" in (await doctor(at=(slow.port,))).only_failure("network")


@pytest.mark.parametrize(("roots", "advice"), [(False, "ca-certificates"), (True, "date")])
async def test_a_certificate_that_fails_is_not_blamed_on_the_network(
    doctor, roots, advice, tmp_path_factory, monkeypatch
):
    folder = tmp_path_factory.mktemp("tls")
    recipe = "openssl req -x509 -newkey ed25519 -nodes -subj /CN=fake -keyout key -out certificate"
    await asyncio.to_thread(
        subprocess.run, recipe.split(), cwd=folder, check=True, capture_output=True
    )
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(folder / "certificate", folder / "key")
    # aiohttp read the roots when it was imported, so these change only the advice.
    monkeypatch.setenv("SSL_CERT_FILE", str(folder / ("certificate" if roots else "none")))
    monkeypatch.setenv("SSL_CERT_DIR", str(folder))
    async with serving(tls=tls) as impostor:
        line = (await doctor(at=(impostor.port, "https"))).only_failure("certificates")
    assert advice in line
    assert "self-signed" in line
    assert not impostor.requests


@pytest.mark.parametrize(
    ("portal", "check", "advice"),
    [
        ({"0": link(), "1": {}}, "install contexts", ", untick User Install"),
        ({"1": {}}, "install contexts", "tick Guild Install"),
        ({"0": link(["applications.commands"])}, "install scopes", "add the scope bot"),
        (
            {"0": link(permissions=Permissions(send_messages=True, attach_files=True))},
            "install scopes",
            "add View Channels, Create Public Threads, Send Messages in Threads",
        ),
    ],
)
async def test_wrong_install_settings_are_named(doctor, fake, channel, portal, check, advice):
    fake.world.portal["integration_types_config"] = portal
    assert advice in (await doctor()).only_failure(check)


@pytest.mark.parametrize("contexts", [{}, {"0": {}}, {"0": link(permissions=Permissions(8))}])
async def test_other_sound_install_settings_pass(doctor, fake, channel, contexts):
    fake.world.portal["integration_types_config"] = contexts
    assert not (await doctor()).failures


async def test_every_wrong_setting_is_told_in_one_run(doctor, fake):
    fake.world.portal["interactions_endpoint_url"] = "https://old.invalid/s3cret"
    fake.world.portal["bot_require_code_grant"] = True
    findings = await doctor()
    assert list(findings.failures) == ["code grant", "interactions endpoint", "servers"]
    assert "empty Interactions Endpoint URL" in findings["interactions endpoint"]
    assert "open the invite link" in findings["servers"]


async def test_many_servers_are_counted(doctor, fake):
    for _ in range(9):
        fake.world.add_channel()
    assert (await doctor())["servers"].startswith("passed (about 9, such as Club, ")


async def test_in_a_channel_it_makes_each_request_and_says_what_is_left(doctor, fake, channel):
    channel.name, pinged = "games\n\x1b[2J", set()
    fake.world.watchers.append(lambda message: pinged.update(message.pinged))
    findings = await doctor(channel.id)
    assert [findings[name] for name in REQUESTS] == ["passed"] * len(REQUESTS)
    assert findings["channel"] == "passed (#games  [2J)"
    assert [r.uploads for r in fake.requests if r.method == "PATCH"][:2] == [1, 0]
    assert pinged == {BOT_ID}
    _, thread = fake.world.guilds[channel.guild_id]
    assert (channel.messages, thread.messages, thread.archived) == ([], [], True)
    assert (
        f"archived thread https://discord.com/channels/{channel.guild_id}/{thread.id}"
        in (findings["left to delete by hand"])
    )


@pytest.mark.parametrize("form", ["<#{}>", "https://discord.com/channels/1/{}/2"])
async def test_where_it_may_delete_a_thread_it_leaves_nothing(doctor, fake, channel, form):
    channel.granted.manage_threads = True
    assert (await doctor(form.format(channel.id)))["left to delete by hand"] == "nothing"
    assert (fake.world.guilds[channel.guild_id], channel.messages) == ([channel], [])


async def test_what_is_no_channel_id_is_refused_before_any_request(fake, fine_mouche):
    with pointed_at(fake.port):
        assert (await fine_mouche("doctor", "#games")).problem == 2
    assert not fake.requests


@pytest.mark.parametrize(
    ("denied", "check", "advice"),
    [
        ("view_channel", "channel", "View Channel"),
        ("send_messages", "a message", "give the bot Send Messages"),
        ("attach_files", "a table with a picture", "Attach Files"),
        ("create_public_threads", "a thread", "Create Public Threads"),
        ("send_messages_in_threads", "a thread", "Send Messages in Threads"),
    ],
)
async def test_a_missing_permission_is_named(doctor, channel, denied, check, advice):
    channel.denied = Permissions(**{denied: True})
    assert advice in (await doctor(channel.id)).only_failure(check)
    assert not channel.messages


async def test_a_place_without_tables_is_explained(doctor, fake, channel):
    assert "Copy Channel ID" in (await doctor(channel.guild_id)).only_failure("channel")
    private = fake.world.add_thread(channel, private=True)
    assert "private thread" in (await doctor(private.id)).only_failure("channel")
    channel.kind = ChannelType.forum
    assert "a forum's post" in (await doctor(channel.id)).only_failure("channel")


async def test_a_thread_is_checked_by_its_own_rules(doctor, fake, channel):
    thread, channel.denied = fake.world.add_thread(channel), Permissions(send_messages=True)
    findings = await doctor(thread.id)
    assert not findings.failures
    assert findings["a thread"].startswith("not tried")
    thread.locked = True
    assert "unlock it" in (await doctor(thread.id)).only_failure("a message")


@pytest.mark.parametrize(
    ("fault", "check", "advice"),
    [
        (Fault("POST", POSTS, 400, code=200000), "a message", "AutoMod"),
        (Fault("PATCH", EDITS, 400, code=50035), "an edit with a new upload", "400, code 50035"),
        (Fault("PATCH", EDITS, 400, skip=1), "an edit that keeps one", "report this line"),
        (Fault("PATCH", EDITS, 400, skip=2), "a notification", "report this line"),
        (Fault("POST", POSTS, 503, skip=4), "a repeated nonce", "try again later"),
        (Fault("PUT", "*/thread-members/*", 400), "a thread", "report this line"),
    ],
)
async def test_one_refusal_fails_one_check_and_all_is_still_deleted(
    doctor, fake, channel, fault, check, advice
):
    fake.faults.planned.append(fault)
    assert advice in (await doctor(channel.id)).only_failure(check)
    assert not channel.messages


def forget_nonces(message):
    message.channel.by_nonce = type("Forgetful", (dict,), {"get": lambda *_: None})()


def drop_mentions(message):
    message.highlighted = []


def lose_the_picture_at(step):
    def lose(message):
        for media in messages.media_in(message) if step in message.text else ():
            del media["attachment_id"]

    return lose


@pytest.mark.parametrize(
    ("quirk", "check"),
    [
        (forget_nonces, "a repeated nonce"),
        (drop_mentions, "a notification"),
        (lose_the_picture_at("with a picture"), "a table with a picture"),
        (lose_the_picture_at("A new picture"), "an edit with a new upload"),
        (lose_the_picture_at("The same picture"), "an edit that keeps one"),
    ],
)
async def test_a_request_that_is_accepted_but_not_obeyed_fails(doctor, fake, channel, quirk, check):
    fake.world.watchers.append(quirk)
    assert "report this line" in (await doctor(channel.id)).only_failure(check)
    assert not channel.messages


async def test_what_could_not_be_deleted_is_listed(doctor, fake, channel):
    fake.faults.planned += [
        Fault("DELETE", EDITS, 403),
        Fault("POST", POSTS, 503, after_effect=True, skip=2),
        Fault("PATCH", "/channels/*[0-9]", 403, skip=2),
    ]
    findings = await doctor(channel.id)
    assert list(findings.failures) == ["a notification", "tidying up"]
    undeleted, _unconfirmed = channel.messages
    for words in (f"/{channel.id}/{undeleted.id}", "the open thread", "did not confirm"):
        assert words in findings["left to delete by hand"]


PRESSED = [
    "a press",
    "an answer with a picture",
    "an answer with a new picture",
    "a later edit of an answer",
    "a DM",
]


@pytest.fixture
async def host(fake, channel):
    """Presses each button that can be pressed, a moment after it appears."""
    person, pressing = fake.world.add_person("Ana"), []

    async def press(message, button):
        await asyncio.sleep(0.2)
        await fake.press(person, message, button)

    fake.world.watchers.append(
        lambda message: pressing.extend(
            asyncio.create_task(press(message, button)) for button in message.buttons.values()
        )
    )
    yield person
    await asyncio.gather(*pressing)


async def test_it_answers_the_hosts_presses_with_pictures_and_sends_them_a_dm(
    doctor, fake, channel, host
):
    findings = await doctor(channel.id, "--press")
    assert [findings[name] for name in PRESSED] == ["passed"] * len(PRESSED)
    assert [r.uploads for r in fake.requests if r.path.endswith("/callback")] == [1, 1]
    assert [r.uploads for r in fake.requests if r.channel_id == host.dms.id] == [1, 0]
    assert (channel.messages, host.dms.messages) == ([], [])


@pytest.mark.parametrize(
    ("method", "path", "skip", "check"),
    [
        ("POST", "*/callback", 0, "an answer with a picture"),
        ("POST", "*/callback", 1, "an answer with a new picture"),
        ("PATCH", "/webhooks/*", 0, "a later edit of an answer"),
    ],
)
async def test_a_refused_answer_fails_its_own_check(
    doctor, fake, channel, host, method, path, skip, check
):
    fake.faults.planned.append(Fault(method, path, 400, code=50035, skip=skip))
    assert "code 50035" in (await doctor(channel.id, "--press")).only_failure(check)


async def test_closed_dms_are_explained(doctor, fake, channel, host):
    fake.faults.planned.append(Fault("POST", f"/channels/{host.dms.id}/messages", 403, code=50007))
    assert "allow direct messages" in (await doctor(channel.id, "--press")).only_failure("a DM")


async def test_a_press_that_never_comes_fails_and_its_button_is_deleted(
    doctor, channel, monkeypatch
):
    monkeypatch.setattr(presses, "PRESS_TIME", 0.01)
    assert "none came" in (await doctor(channel.id, "--press")).only_failure("a press")
    assert not channel.messages


async def test_presses_are_not_tried_beside_a_bot_that_would_answer_them(
    fine_mouche, channel, database_path
):
    Heartbeat(database_path).beat()
    assert "stop the bot first" in (await fine_mouche("doctor", channel.id, "--press")).problem

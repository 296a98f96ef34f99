"""The checks that change nothing: the way to Discord, the token and the portal's settings."""

import discord

from cogs.table import channels
from hosting import Problem, connection
from hosting.doctor.report import Report, asking_discord

_SERVERS_NAMED = 5
_INSTALLATION = "on the Developer Portal's Installation page"


async def log_in(report: Report, client: discord.Client, token: str) -> bool:
    """One request proves three things, in this order."""
    steps = {"network": connection.Unreachable, "certificates": connection.Untrusted}
    problem = None
    try:
        async with asking_discord():
            await client.login(token)
    except Problem as raised:
        problem = raised
    for name, fault in (steps | {"token": Problem}).items():
        if isinstance(problem, fault):
            report.fail(name, problem)
            report.skip("the rest", "the bot could not log in")
            return False
        report.succeed(name, f"it is {client.user}'s" if name == "token" else None)
    return True


async def check(report: Report, client: discord.Client) -> None:
    application = client.application
    assert application
    await report.check("install contexts", _contexts(application))
    await report.check("install scopes", _scopes(application))
    await report.check("code grant", _code_grant(application))
    await report.check("interactions endpoint", _endpoint(application))
    await report.check("servers", _servers(client, application))
    report.say("invite link", channels.invite_link(application.id))


async def _contexts(application: discord.AppInfo) -> None:
    if application.user_integration_config is None:
        return
    if application.guild_integration_config is None:
        raise Problem(
            f"no server can add the bot: {_INSTALLATION}, tick Guild Install"
            " and untick User Install"
        )
    raise Problem(
        f"people can add the app to their account, where it cannot host a game: {_INSTALLATION},"
        " untick User Install"
    )


async def _scopes(application: discord.AppInfo) -> str | None:
    """Of the link behind Discord's own "Add App" button."""
    config = application.guild_integration_config
    link = (config and config.oauth2_install_params) or application.install_params
    if application.custom_install_url or not link:
        return "Discord offers no link of its own"
    changes = [] if "bot" in link.scopes else ["the scope bot"]
    if not link.permissions.administrator:
        missing = channels.PERMISSIONS & ~link.permissions
        changes += (_as_in_the_portal(name) for name, wanted in missing if wanted)
    if changes:
        raise Problem(
            f"Discord's own link asks for too little: {_INSTALLATION}, under Default Install"
            f" Settings for Guild Install, add {', '.join(changes)}"
        )
    return None


async def _code_grant(application: discord.AppInfo) -> None:
    if application.bot_require_code_grant:
        raise Problem(
            "no invite link can add the bot: on the Developer Portal's Bot page, turn off"
            " Requires OAuth2 Code Grant"
        )


async def _endpoint(application: discord.AppInfo) -> None:
    if application.interactions_endpoint_url:
        raise Problem(
            "commands and presses go to a web address, and never reach the bot: on the Developer"
            " Portal's General Information page, empty Interactions Endpoint URL"
        )


async def _servers(client: discord.Client, application: discord.AppInfo) -> str:
    names = [guild.name async for guild in client.fetch_guilds(limit=_SERVERS_NAMED + 1)]
    if not names:
        raise Problem("the bot is in none: open the invite link as someone who may manage a server")
    if len(names) <= _SERVERS_NAMED:
        return f"{len(names)}: {', '.join(names)}"
    count = max(application.approximate_guild_count, len(names))
    return f"about {count:,}, such as {', '.join(names[:_SERVERS_NAMED])}"


def _as_in_the_portal(permission: str) -> str:
    words = "view_channels" if permission == "read_messages" else permission
    return words.replace("_", " ").title().replace(" In ", " in ")

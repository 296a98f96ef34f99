"""What to tell the operator when Discord cannot be reached, or will not let the bot in."""

import ssl
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import aiohttp
import discord

from hosting import Problem

_AUTHENTICATION_FAILED = 4004


class TokenRejected(Problem):
    def __init__(self) -> None:
        super().__init__(
            "DISCORD_TOKEN was rejected by Discord: in the Developer Portal, choose Bot > Reset"
            " Token and copy that (not the client secret or the public key)"
        )


class Untrusted(Problem):
    def __init__(self, error: aiohttp.ClientConnectorCertificateError) -> None:
        # OpenSSL's own words, such as "certificate has expired".
        reason = getattr(error.certificate_error, "verify_message", "no reason given")
        remedy = (
            "check this machine's date, and update its root certificates; behind a proxy that"
            " inspects HTTPS, set SSL_CERT_FILE to the proxy's certificate"
            if _has_root_certificates()
            else "Python finds no root certificates: install the ca-certificates package (on"
            " macOS, run Python's Install Certificates.command), or correct SSL_CERT_FILE"
        )
        super().__init__(f"Discord's certificate cannot be verified ({reason}): {remedy}")


class Unreachable(Problem):
    def __init__(self, error: Exception) -> None:
        super().__init__(
            f"Discord cannot be reached ({type(error).__name__}), whatever DISCORD_TOKEN is: check"
            " the network, which must allow outgoing HTTPS and WebSocket connections"
        )


@contextmanager
def explained() -> Iterator[None]:
    """Turns a failure to connect into a Problem. No error's text is quoted: it may hold a URL."""
    try:
        yield
    except discord.LoginFailure:
        raise TokenRejected from None
    except discord.ConnectionClosed as error:
        if error.code == _AUTHENTICATION_FAILED:
            raise TokenRejected from None
        raise Problem(f"Discord closed the connection for good, with code {error.code}") from None
    except discord.HTTPException as error:
        raise Problem(describe(error)) from None
    except discord.RateLimited as error:
        raise Problem(f"Discord asks to wait: try again in {error.retry_after:.0f} s") from None
    except aiohttp.ClientConnectorCertificateError as error:
        raise Untrusted(error) from None
    except (aiohttp.ClientError, ConnectionError, TimeoutError, discord.GatewayNotFound) as error:
        raise Unreachable(error) from None


def describe(error: discord.HTTPException, remedy: str | None = None) -> str:
    if error.status >= 500:
        remedy = "the trouble is on its side, so try again later"
    elif error.status == 429:
        remedy = "it is holding back this bot or this address, so try again later"
    answer = f"Discord answered HTTP {error.status}, code {error.code}"
    return f"{answer}: {remedy or 'if it does so again, report this line'}"


def _has_root_certificates() -> bool:
    # Those in a folder are loaded only when needed, and so are not counted.
    folder = ssl.get_default_verify_paths().capath
    in_folder = folder is not None and any(Path(folder).glob("*.0"))
    return in_folder or ssl.create_default_context().cert_store_stats()["x509_ca"] > 0

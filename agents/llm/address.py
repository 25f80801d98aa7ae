"""A model server's address."""

from urllib.parse import urlsplit

OPENAI = "https://api.openai.com/v1"  # when none is given


def shown(address: str) -> str:
    """Without a password or a query, which may hold a key."""
    parts = urlsplit(address or OPENAI)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}".rstrip("/")


def is_local(address: str) -> bool:
    """A proxy would reach its own machine and not this one, and would see the key on the way."""
    parts = urlsplit(address)
    return parts.scheme == "http" and parts.hostname in ("localhost", "127.0.0.1", "::1")

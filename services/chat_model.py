"""The chat model in force: the one that the environment names, or else the one connected in the admin."""

from dataclasses import dataclass, field
from functools import lru_cache

from django.conf import settings

from agents.llm.chat import ChatModel


@dataclass(frozen=True)
class Connection:
    model: str = ""  # empty when there is none
    small_model: str = ""
    base_url: str = ""
    api_key: str = field(default="", repr=False)


_stored = Connection()


def in_force() -> Connection:
    """It makes no query, so async code may call it."""
    if settings.MODEL or not _stored.model:
        return Connection(
            settings.MODEL, settings.SMALL_MODEL, settings.OPENAI_BASE_URL, settings.OPENAI_API_KEY
        )
    return _stored


def served(name: str) -> ChatModel:
    """The model of this name on the server in force."""
    return _served(name, in_force())


@lru_cache(maxsize=8)
def _served(name: str, connection: Connection) -> ChatModel:
    """One for the process, because it learns what its server refuses."""
    from agents.llm.server import ServedModel  # the SDK takes a second to import, and many never need it

    return ServedModel(name, connection.base_url, connection.api_key, settings.MODEL_OPTIONS)

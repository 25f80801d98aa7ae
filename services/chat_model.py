"""The chat model in force: the one that the environment names, or else the one connected in the admin."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import TYPE_CHECKING

from django.conf import settings

from agents.llm.chat import ChatModel

if TYPE_CHECKING:
    from agents.llm.server import ServedModel


@dataclass(frozen=True)
class Connection:
    model: str = ""  # empty when there is none
    base_url: str = ""
    api_key: str = field(default="", repr=False)
    small_model: str = ""  # always the environment's, on the environment's server

    def client(self) -> "ServedModel":
        from agents.llm.server import ServedModel  # the SDK takes a second to import, and many never need it

        return ServedModel(self.model, self.base_url, self.api_key, settings.MODEL_OPTIONS)


_stored = Connection()  # this process's copy, which `stored_connection` keeps fresh


def in_force() -> Connection:
    """It makes no query, so async code may call it."""
    chosen = _stored if _stored.model and not settings.MODEL else in_environment(settings.MODEL)
    return replace(chosen, small_model=settings.SMALL_MODEL)


def in_environment(name: str) -> Connection:
    return Connection(name, settings.OPENAI_BASE_URL, settings.OPENAI_API_KEY)


def use_stored(connection: Connection) -> None:
    global _stored
    _stored = connection


def stored_key() -> str:
    return _stored.api_key


def served(name: str) -> ChatModel:
    """The main model or the small one, each on its own server."""
    main = in_force()
    return _client(main if name == main.model else in_environment(name))


def price_of(name: str) -> tuple[float, float]:
    """For a million tokens read and written. MASHANG_MODEL_PRICE is that of whichever model is in force."""
    return settings.PRICES.get(settings.MODEL if name == in_force().model else name, (0, 0))


@lru_cache(maxsize=8)
def _client(connection: Connection) -> ChatModel:
    """One for the process, because it learns what its server refuses."""
    return connection.client()

"""This process's connection to the model server."""

from functools import cache

from django.conf import settings

from agents.llm.chat import ChatModel


@cache
def served(name: str) -> ChatModel:
    """One for the process, because it learns what its server refuses."""
    from agents.llm.server import ServedModel  # the SDK takes a second to import, and many never need it

    return ServedModel(name, settings.OPENAI_BASE_URL, settings.OPENAI_API_KEY, settings.MODEL_OPTIONS)

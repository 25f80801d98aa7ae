"""Keeps the API key out of all that a model server sends back. Some gateways echo it, even as a reply."""

from agents.llm.chat import Completion
from agents.text.cleaning import clean

SHORTEST_KEY = 12  # characters: a shorter one is a placeholder such as "ollama", which may be a real word
HIDDEN = "[key]"
LONGEST_DESCRIPTION = 400  # characters


def described(error: BaseException | str, key: str, address: str = "") -> str:
    """Safe to show and to store. Servers echo a bad key in their complaint."""
    text = clean(str(error) or type(error).__name__)
    text = " ".join((text.replace(key, HIDDEN) if key else text).split())
    return (f"{address}: {text}" if address else text)[:LONGEST_DESCRIPTION]


class Redactor:
    """For one reply."""

    def __init__(self, key: str) -> None:
        self._key = key if len(key) >= SHORTEST_KEY else ""
        self._held = ""

    def feed(self, text: str) -> str:
        """Holds back an ending that may be the start of the key."""
        if not self._key:
            return text
        text = (self._held + text).replace(self._key, HIDDEN)
        starts = range(max(0, len(text) - len(self._key)), len(text))
        cut = next((start for start in starts if self._key.startswith(text[start:])), len(text))
        self._held = text[cut:]
        return text[:cut]

    def finds(self, text: str) -> bool:
        return bool(self._key) and self._key in text

    def rest(self) -> str:
        return self._held

    def whole(self, completion: Completion) -> Completion:
        if self.finds(written := completion.model_dump_json()):
            return Completion.model_validate_json(written.replace(self._key, HIDDEN))
        return completion

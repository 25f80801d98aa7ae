"""The one sandbox of this process, and the languages that candidates' code can be run in."""

import atexit
from functools import cache

from django.conf import settings
from django.core.cache import caches

from sandbox.choice import Offer
from sandbox.languages import LANGUAGES
from sandbox.service import Sandbox

SHARE_EVERY = 2  # seconds
SHARED_FOR = 60  # seconds

# In a process that runs no jobs: what the workers last said, which outlasts a restart of them or of Redis.
_heard: dict[str, Offer] = {}


@cache
def current_sandbox() -> Sandbox:
    """Never blocks: backends are found and tested in the background, once asked about."""
    sandbox = Sandbox.using(
        settings.SANDBOX,
        settings.CACHE_DIR / "sandbox",
        image=settings.SANDBOX_IMAGE,
        slots=settings.SANDBOX_SLOTS,
        private=[settings.ROOT, settings.HOME_DIR],
    )
    atexit.register(sandbox.close)
    return sandbox


def offers() -> list[Offer]:
    """Every language, offered or not. Never blocks."""
    if not _heard:
        return current_sandbox().languages()
    for offer in caches["default"].get_many([_key(name) for name in LANGUAGES]).values():
        _heard[offer.language] = offer
    return list(_heard.values())


def rely_on_workers() -> None:
    """Other processes judge the runs, so their sandboxes decide what is offered."""
    _heard.update({name: Offer(name, language.title, pending=True) for name, language in LANGUAGES.items()})


def share_offers() -> None:
    """Only what is settled, so that a worker which is starting takes no language away."""
    settled = {_key(offer.language): offer for offer in current_sandbox().languages() if not offer.pending}
    caches["default"].set_many(settled, SHARED_FOR)


def _key(language: str) -> str:
    return f"sandbox-offer:{language}"

"""The one sandbox of this process."""

import atexit
from functools import cache

from django.conf import settings

from sandbox.choice import Offer
from sandbox.service import Sandbox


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
    return current_sandbox().languages()

"""The channel layer of a single process."""

import time

from channels.layers import InMemoryChannelLayer

CLEAN_EVERY = 10  # seconds


class LocalLayer(InMemoryChannelLayer):  # type: ignore[misc]
    _cleaned_at = 0.0

    def _clean_expired(self) -> None:
        """Channels walks every socket's queue and group on each send and each receive."""
        if time.monotonic() - self._cleaned_at > CLEAN_EVERY:
            self._cleaned_at = time.monotonic()
            super()._clean_expired()

"""Stop asking a model that keeps failing. The state is in the notebook, so it outlives the process."""

from pydantic import BaseModel

FAILURES_TO_OPEN = 3
TURNS_BEFORE_RETRY = 4


class Breaker(BaseModel, frozen=True):
    failures: int = 0  # turns in a row
    retry_at: int | None = 0  # the turn from which the model is asked again; None: never in this interview

    @property
    def open(self) -> bool:
        return self.retry_at != 0

    def allows(self, turn: int) -> bool:
        return self.retry_at is not None and turn >= self.retry_at

    def after_failure(self, turn: int, *, lasting: bool, threshold: int = FAILURES_TO_OPEN) -> "Breaker":
        """A `lasting` failure, such as a bad key, would only happen again. A threshold of 0 never opens."""
        failures = self.failures + 1
        if lasting:
            return Breaker(failures=failures, retry_at=None)
        return Breaker(
            failures=failures, retry_at=turn + 1 + TURNS_BEFORE_RETRY if 0 < threshold <= failures else 0
        )

"""For a page that waits on a model or the encoder."""

from collections.abc import Awaitable, Callable
from typing import ParamSpec, TypeVar

from asgiref.sync import async_to_sync
from django.db import connection

P = ParamSpec("P")
T = TypeVar("T")


def wait_for(work: Callable[P, Awaitable[T]], *args: P.args, **kwargs: P.kwargs) -> T:
    """The request's connection goes back to the pool meanwhile."""
    connection.close()
    return async_to_sync(work)(*args, **kwargs)

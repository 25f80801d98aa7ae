import logging

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin

logger = logging.getLogger(__name__)


class OutagePage(MiddlewareMixin):
    """Says that the database is down or full, where Django would blame a bug. The API has its own reply."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, OperationalError | InterfaceError):
            return None
        logger.error("The database failed a page", exc_info=error)
        # Without the request, whose user would be looked up in the database.
        return HttpResponse(render_to_string("503.html"), status=503, headers={"Retry-After": "5"})

"""Every API error is `{"code", "message"}`, like the socket's."""

import logging
from collections.abc import Mapping
from typing import IO, Any

from django.core.exceptions import RequestDataTooBig
from django.db import InterfaceError, OperationalError
from django.http import Http404
from django.utils.translation import gettext as _
from rest_framework import exceptions, parsers, views
from rest_framework.response import Response

from agents.text.cleaning import clean
from interviews.errors import Refused, TooFast

logger = logging.getLogger(__name__)


class JSONParser(parsers.JSONParser):
    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> Any:
        try:
            return super().parse(stream, media_type, parser_context)
        except RecursionError:
            raise exceptions.ParseError(_("This JSON is nested too deeply.")) from None


def handle(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, RequestDataTooBig):
        error = Refused("too_long", _("This request is too large."))
    if isinstance(error, Refused):
        headers = {"Retry-After": str(error.retry_after)} if isinstance(error, TooFast) else None
        return Response({"code": error.code, "message": clean(error.message)}, error.status, headers=headers)
    if isinstance(error, OperationalError | InterfaceError):
        logger.error("The database failed a request", exc_info=error)
        message = _("The server could not store that. Try again in a moment.")
        return Response({"code": "unavailable", "message": message}, 503, headers={"Retry-After": "5"})
    if isinstance(error, Http404):
        error = exceptions.NotFound()
    response = views.exception_handler(error, context)
    if response is not None and isinstance(error, exceptions.APIException):
        response.data = {"code": error.default_code, "message": clean(str(error.detail))}
    return response

"""/metrics, for Prometheus. It is absent until MASHANG_METRICS_TOKEN is set."""

import logging
import shutil
from collections.abc import Callable, Iterator

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed
from django.utils.crypto import constant_time_compare
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, REGISTRY, generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric

from interviews.monitoring.metrics import figures

logger = logging.getLogger(__name__)

Handler = Callable[[HttpRequest], HttpResponse]


def endpoint(get_response: Handler) -> Handler:
    """Middleware, to answer ahead of the host check: Prometheus asks by IP address."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path_info != "/metrics" or not settings.METRICS_TOKEN:
            return get_response(request)
        scheme, _, token = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not constant_time_compare(token.strip(), settings.METRICS_TOKEN):
            advice = "Send MASHANG_METRICS_TOKEN as a bearer token.\n"
            return HttpResponse(advice, "text/plain", status=401, headers={"WWW-Authenticate": "Bearer"})
        if request.method not in ("GET", "HEAD"):
            return HttpResponseNotAllowed(["GET", "HEAD"])
        page = generate_latest(Everything())
        return HttpResponse(page, CONTENT_TYPE_PLAIN_0_0_4, headers={"Cache-Control": "no-store"})

    return middleware


class Everything:
    def collect(self) -> Iterator[Metric]:
        try:
            shared = list(figures())
        except (
            OperationalError,
            InterfaceError,
        ) as error:  # the moment when the other figures are wanted most
            logger.warning("The metrics could not be read from the database: %s", error)
            shared = []
        yield GaugeMetricFamily("mashang_database_up", "Whether the database answered.", int(bool(shared)))
        yield from shared
        free = shutil.disk_usage(settings.HOME_DIR).free
        yield GaugeMetricFamily("mashang_disk_free_bytes", "Room on this process's data disk.", free)
        yield from REGISTRY.collect()

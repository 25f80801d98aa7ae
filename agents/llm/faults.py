"""What a server's refusal means, and how long it asks us to wait."""

import re
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

import httpx2

from agents.llm.chat import Fault

_NO_CREDIT = re.compile(r"insufficient|balance|arrear|余额|欠费|资源包", re.I)
# DashScope and Gemini word their limits by the minute as if the credit were gone.
_THROTTLED = re.compile(r"throttl|allocated quota|token-limit|per.?min|\b[tr]pm\b|retry in", re.I)
_OVERFLOWS = re.compile(r"context (?:length|size|window)|too many tokens|prompt is too long", re.I)


def fault_of(response: httpx2.Response, complaint: str) -> Fault:
    status = response.status_code
    if status == 429 and _THROTTLED.search(complaint):
        return "rate_limited"
    if status == 402 or (status in (400, 403, 429) and _NO_CREDIT.search(complaint)):
        return "no_quota"
    if status in (401, 403) or (status == 400 and re.search(r"api.?key", complaint, re.I)):
        return "bad_key"  # Gemini says so with a 400
    if status == 404 and re.search("model|模型|deployment|endpoints", complaint, re.I):
        return "no_such_model"
    if status < 400 or status in (404, 405, 501):
        return "wrong_address"
    if status != 429 and _OVERFLOWS.search(complaint):
        return "too_long"
    faults: dict[int, Fault] = {408: "server_error", 429: "rate_limited"}
    return faults.get(status, "server_error" if status >= 500 else "refused")


def retry_after(response: httpx2.Response) -> float | None:
    """In seconds. The header is a number or a date."""
    header = response.headers.get("retry-after", "")
    with suppress(ValueError):
        return max(0.0, float(header))
    with suppress(ValueError, TypeError, OverflowError):
        return max(0.0, (parsedate_to_datetime(header) - datetime.now(UTC)).total_seconds())
    return None

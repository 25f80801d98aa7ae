"""Reads the settings. It does not call the public address, which this machine may not be able to reach."""

import os
from collections.abc import AsyncIterator

from django.conf import settings
from django.core import checks

from mashang.doctor.diagnosis import Diagnosis

ADVICE = "Put an HTTPS proxy in front, and list only https:// addresses in MASHANG_ORIGINS."


async def check() -> AsyncIterator[Diagnosis]:
    plain = [origin for origin in settings.ORIGINS if origin.startswith("http:")]
    if not settings.ORIGINS:
        yield Diagnosis("off", "MASHANG_ORIGINS is not set, so Mashang answers only at its own address.")
    elif plain:
        text = f"Passwords and answers travel unencrypted to {plain[0]}, and cookies are not kept to HTTPS."
        yield Diagnosis("note", text, ADVICE)
    else:
        proxies = os.environ.get("FORWARDED_ALLOW_IPS") or "loopback"
        yield Diagnosis(
            "ok",
            f"Every origin is HTTPS. X-Forwarded-Proto is believed from {proxies}.",
            "If the proxy connects from elsewhere, add its address to FORWARDED_ALLOW_IPS.",
        )
        for problem in checks.run_checks(tags=[checks.Tags.security], include_deployment_checks=True):
            if not problem.is_silenced():
                yield Diagnosis("note", f"{problem.id}: {problem.msg}")

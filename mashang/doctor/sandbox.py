from collections.abc import AsyncIterator

from django.conf import settings

from mashang.doctor.diagnosis import Diagnosis
from sandbox.choice import Offer
from services.sandbox import current_sandbox


async def check() -> AsyncIterator[Diagnosis]:
    sandbox = current_sandbox()
    offers = [await sandbox.offer(each.language) for each in sandbox.languages()]
    if not any(offer.offered for offer in offers):
        yield Diagnosis("broken", f"No code can run with MASHANG_SANDBOX={settings.SANDBOX}.", offers[0].hint)
        return
    alike: dict[tuple[str | None, tuple[tuple[str, str], ...]], list[Offer]] = {}
    for offer in offers:
        alike.setdefault((offer.backend, offer.refusals), []).append(offer)
    for (backend, refusals), group in alike.items():
        titles = ", ".join(offer.title for offer in group)
        if backend is None:
            yield Diagnosis("note", f"{titles}: not offered.", group[0].hint)
        else:
            passed_over = " ".join(f"Not {name}: {why.rstrip('.')}." for name, why in refusals)
            yield Diagnosis("ok", f"{titles}: {backend} passed the self-test.", passed_over)

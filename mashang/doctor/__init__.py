"""What works in this installation, in plain words. A check is one file and one row below."""

from collections.abc import AsyncIterator, Callable

from mashang.doctor import (
    database,
    disk,
    encoder,
    https,
    mail,
    model,
    outside_servers,
    redis,
    sandbox,
    small_model,
    workers,
)
from mashang.doctor.diagnosis import Diagnosis

CHECKS: dict[str, Callable[[], AsyncIterator[Diagnosis]]] = {
    "Database": database.check,
    "Workers": workers.check,
    "Redis": redis.check,
    "Disk": disk.check,
    "HTTPS": https.check,
    "E-mail": mail.check,
    "Encoder": encoder.check,
    "Sandbox": sandbox.check,
    "Model": model.check,
    "Small model": small_model.check,
    "Outside MCP servers": outside_servers.check,
}

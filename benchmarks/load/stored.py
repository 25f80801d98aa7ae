"""Turns and pages with the usual amount of data and with ten times as much, taken in alternation."""

import asyncio
import statistics
import subprocess
import time
from pathlib import Path

from benchmarks.load import seed
from benchmarks.load.site import Account, Site, serving
from benchmarks.load.sitter import Sitter

PAGES = ("/", "/history/", "/history/?q=cache", "/progress/", "/memory/", "/drill/", "/library/")
STAFF_PAGES = (
    "/admin/",
    "/admin/interviews/interview/",
    "/admin/interviews/flaggedscore/",
    "/admin/interviews/health/",
)
TURNS = 4  # in each round

Times = dict[str, list[float]]


async def run(place: Path, usual: int, rounds: int) -> None:
    sizes = (usual, 10 * usual)
    smaller, larger = (place / str(size) for size in sizes)
    if not larger.exists():  # so that both hold copies of the same interviews
        async with serving(smaller) as site:
            await seed.fill(site, usual)
        await asyncio.to_thread(subprocess.run, ["cp", "-a", smaller, larger], check=True)
    async with serving(smaller) as small, serving(larger) as large:
        visits = []
        for site, size in zip((small, large), sizes, strict=True):
            await seed.fill(site, size)
            megabytes = site.value("SELECT pg_database_size(current_database())") / 1e6
            print(f"{site.value('SELECT count(*) FROM interviews_interview')} interviews, {megabytes:.0f} MB")
            # Another copy of one person for each round, so that their rows have not just been read.
            people = site.accounts([f"{seed.ORIGINALS[0]}-{1 + number}" for number in range(rounds + 1)])
            visits.append((site, people, site.accounts(["operator"], "admin")[0], Times()))
        for number in range(rounds + 1):
            for site, people, admin, times in visits:
                for name, milliseconds in await _visit(site, people[number], admin, number):
                    if number:  # the first round only loads code and templates
                        times.setdefault(name, []).append(milliseconds)
    for name in visits[0][-1]:
        before, after = (statistics.median(times[name]) for *_, times in visits)
        print(f"{name:34} {before:6.0f} ms {after:6.0f} ms {after / before:5.2f}")


async def _visit(site: Site, person: Account, admin: Account, number: int) -> list[tuple[str, float]]:
    async def page(path: str, account: Account) -> float:
        began = time.perf_counter()
        (await site.http.get(path, headers={"Cookie": account.cookie})).raise_for_status()
        return 1000 * (time.perf_counter() - began)

    sitter, began = Sitter(site, person, number), time.perf_counter()
    await sitter.enter()
    times = [("start, to the first question", 1000 * (time.perf_counter() - began))]
    times += [("turn", (await sitter.say()).whole) for _ in range(TURNS)]
    began = time.perf_counter()
    await site.http.post(
        f"/api/v1/interviews/{sitter.id}/finish/", headers={"Authorization": f"Bearer {person.token}"}
    )
    times.append(("report, written", 1000 * ((await sitter.until("report_ready"))["report_ready"] - began)))
    await sitter.socket.close()
    times.append(("report page", await page(f"/interviews/{sitter.id}/report/", person)))
    times += [(path, await page(path, person)) for path in PAGES]
    return times + [(path, await page(path, admin)) for path in STAFF_PAGES]

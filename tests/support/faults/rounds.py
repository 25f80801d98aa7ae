"""Inflict rounds of faults on a cluster, and audit what its candidates were told."""

import os
import random
import signal
import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

import httpx

from agents import lines
from tests.support.faults.client import GIVE_UP_S, Client, Event, Record
from tests.support.faults.cluster import Cluster, wait_for
from tests.support.model_server import Refusal, Request, Stream, sensible

TARGET_S = 30
MODEL_S = 0.6  # a turn has to last, for a fault to land inside one
LONGEST_OUTAGE_S = 3
AIM_S = 3  # how long a kill waits for the job that it means to hit
# The two halves of a round, each shuffled. Kills are fewer because starting a process is what takes the time.
RESTARTS = ["postgres", "postgres", "redis", "redis", "socket"]
KILLS = ["web", "worker", "socket", "socket", "socket"]
POSTGRES_SIGNALS = [signal.SIGKILL, signal.SIGQUIT, signal.SIGINT]  # a crash, an immediate stop, a fast one
APOLOGIES = {lines.line("en", "apology"), lines.line("zh", "apology")}
JOBS = ["take_turn", "judge_run", "write_report"]
RUNNING_JOBS = "SELECT task_name FROM procrastinate_jobs WHERE status = 'doing'"
# Includes interviews whose start was stored but never acknowledged, which no client follows.
LEFT_BEHIND = """SELECT 'interview ' || id FROM interviews_interview WHERE status = 'thinking'
    UNION ALL SELECT status || ' job ' || task_name FROM procrastinate_jobs
    WHERE queue_name <> 'background'"""


@dataclass
class Tally:
    faults: Counter[str] = field(default_factory=Counter)
    under_way: Counter[str] = field(default_factory=Counter)  # jobs on either worker when one was killed
    records: list[Record] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    loads: list[float] = field(default_factory=list)


def slow_model(request: Request) -> Stream | Refusal:
    reply = sensible(request)
    return Stream([reply + " ", MODEL_S]) if isinstance(reply, str) else reply


def run(
    cluster: Cluster,
    rounds: int,
    candidates: int,
    seed: int,
    think_s: float,
    minutes: float = 30,
    note: Callable[[str], object] = lambda line: None,
) -> Tally:
    """A round is ten faults. None begins after `minutes`."""
    result, dice, deadline = Tally(), random.Random(seed), time.monotonic() + 60 * minutes
    clients = [Client(cluster.ports, cluster.tokens.pop(), f"{seed}-{n}", think_s) for n in range(candidates)]
    for client in clients:
        client.start()
    try:
        for number in range(1, rounds + 1):
            for kinds in (RESTARTS, KILLS):
                for kind in dice.sample(kinds, len(kinds)):
                    time.sleep(dice.uniform(0.2, 1.5))
                    _inflict(kind, cluster, clients, dice, result)
                    result.faults[kind] += 1
            # A process that starts during an outage exits, and starting it again is a supervisor's work.
            cluster.wait_until_whole()
            result.loads.append(os.getloadavg()[0])
            slowest = max((w for c in clients for r in c.records for w in r.waits), default=0)
            note(f"round {number} of {rounds}: longest wait {slowest:.1f} s, load {result.loads[-1]:.1f}")
            if time.monotonic() > deadline:
                break
    finally:
        for client in clients:
            client.closing.set()
    for client in clients:
        client.join(3 * GIVE_UP_S)
        result.records += client.records
        result.problems += client.problems
    for record in result.records:
        result.problems += [f"{record.id}: {each}" for each in audit(record, *_stored(cluster, record))]
    wait_for(lambda: time.sleep(0.2) or not cluster.rows(LEFT_BEHIND), TARGET_S)
    result.problems += [f"Left behind: {what}" for (what,) in cluster.rows(LEFT_BEHIND)]
    return result


def _inflict(kind: str, cluster: Cluster, clients: list[Client], dice: random.Random, result: Tally) -> None:
    if kind == "postgres":
        cluster.restart_postgres(dice.choice(POSTGRES_SIGNALS), dice.uniform(0, LONGEST_OUTAGE_S))
    elif kind == "redis":
        cluster.restart_redis(dice.uniform(0, LONGEST_OUTAGE_S))
    elif kind == "socket":
        order = dice.sample(clients, len(clients))
        if not wait_for(lambda: any(client.drop_socket() for client in order), TARGET_S):
            result.problems.append("No socket was open to drop.")
    else:
        victim = dice.choice(cluster.webs if kind == "web" else cluster.workers)
        if kind == "worker":
            job = dice.choice(JOBS)
            wait_for(lambda: time.sleep(0.1) or (job,) in cluster.rows(RUNNING_JOBS), AIM_S)
        victim.stop(signal.SIGKILL)
        if kind == "worker":
            result.under_way.update(name for (name,) in cluster.rows(RUNNING_JOBS))
        victim.start()


def _stored(cluster: Cluster, record: Record) -> tuple[list[Event], Event]:
    url = f"http://127.0.0.1:{cluster.ports[0]}/api/v1/interviews/{record.id}/"
    with httpx.Client(headers={"Authorization": f"Bearer {record.token}"}, trust_env=False) as http:
        return http.get(f"{url}events/", timeout=30).json()["events"], http.get(f"{url}report/").json()


def audit(record: Record, events: list[Event], report: Event) -> Iterator[str]:
    """What is wrong, comparing what the client was told with what is stored."""

    def of(kind: str) -> list[Event]:
        return [event for event in events if event["type"] == kind]

    if [event["seq"] for event in events] != list(range(1, len(events) + 1)):
        yield "the event numbers have a gap"
    if record.seen != events:
        yield "its sockets did not deliver exactly the stored events"
    if sorted((each["id"], each["text"]) for each in of("answer")) != sorted(record.acknowledged.items()):
        yield "an acknowledged answer is not stored exactly once"
    if sorted((each["id"], each["verdict"]) for each in of("run")) != sorted(
        (key, "accepted") for key in record.runs
    ):
        yield "an acknowledged run was not accepted exactly once"
    # The greeting hands over too, and the last answer does not.
    if len(of("waiting")) != len(of("answer")) + len(of("run")):
        yield "a turn was taken twice or not at all"
    if any(each["text"] in APOLOGIES for each in of("interviewer")):
        yield "a turn was given up"
    if report["status"] != "ready" or len(of("report_ready")) != 1:
        yield "the report did not arrive exactly once"

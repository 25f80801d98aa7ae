"""Queue a job in the transaction that makes it necessary. By name, since the jobs call the actions."""

from typing import Literal

from procrastinate.contrib.django import app
from procrastinate.types import JSONValue

Job = Literal["take_turn", "judge_run", "grade_question", "write_report"]


def enqueue(job: Job, **arguments: JSONValue) -> None:
    app.tasks[job].defer(**arguments)

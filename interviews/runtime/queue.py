"""Queue a job in the transaction that makes it necessary. By name, since the jobs call the actions."""

from typing import Literal

import psycopg
from django.db import OperationalError
from procrastinate.contrib.django import app
from procrastinate.exceptions import ConnectorException
from procrastinate.types import JSONValue

Job = Literal["take_turn", "judge_run", "grade_question", "grade_held", "write_report"]


def enqueue(job: Job, **arguments: JSONValue) -> None:
    try:
        app.tasks[job].defer(**arguments)
    except ConnectorException as error:
        # An outage or a full disk must look the same here as in the rest of the transaction.
        if isinstance(error.__cause__, psycopg.OperationalError):
            raise OperationalError(str(error.__cause__)) from error
        raise

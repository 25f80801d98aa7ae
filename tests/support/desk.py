"""An interview run inside the test's process, job by job, so that a test can act between two steps."""

import uuid
from functools import cache

from asgiref.sync import async_to_sync
from procrastinate.contrib.django.models import ProcrastinateJob

from candidates.accounts import add_user
from interviews import selectors
from interviews.actions.answer import submit_answer
from interviews.actions.run import submit_run
from interviews.actions.start import start_interview
from interviews.coding import judging
from interviews.reports.write_report import write_report
from interviews.turns.take_turn import take_turn
from questions.bundled.files import BUNDLED, read_yaml
from questions.bundled.loading import load_catalog, load_questions
from questions.models import Track
from questions.schema import BankFile
from tests.support.candidates import ANSWERS


@cache
def bundled(topic):
    return BankFile.model_validate(read_yaml((BUNDLED / "bank" / f"{topic}.yaml").read_bytes())).questions


def without_checks(spec):
    """For a test of something else, which a check question would come between."""
    points = [
        point.model_copy(
            update={name: getattr(point, name).model_copy(update={"wrong": ()}) for name in spec.languages}
        )
        for point in spec.key_points
    ]
    return spec.model_copy(update={"traps": (), "key_points": tuple(points)})


def load_small_bank(change=lambda spec: spec):
    """The questions that the simulated candidates can answer."""
    load_catalog()
    for topic in ("databases", "networks", "redis"):
        load_questions(topic, [change(spec) for spec in bundled(topic) if spec.slug in ANSWERS])


class Desk:
    """Needs `transactional_db`, since turns use the database from other threads."""

    def __init__(self, user=None, track="backend", level="mid", language="en", **choices):
        self.user = user or add_user(f"user-{uuid.uuid4().hex[:8]}")
        self.id = start_interview(self.user, Track.objects.get(slug=track), level, language, **choices).pk
        self.take_turn()

    @property
    def interview(self):
        return selectors.interview_for(self.user, self.id)

    @property
    def events(self):
        return [event.as_json() for event in selectors.events_after(self.id)]

    @property
    def last_said(self):
        return [event for event in self.events if event["type"] == "interviewer"][-1]

    @property
    def asked(self):
        return [each.version.question for each in self.interview.asked.all()]

    def send(self, text="", request=None):
        """Store an answer without running its turn."""
        return submit_answer(self.id, uuid.uuid4().hex, text, request)

    def take_turn(self, after=None):
        async_to_sync(take_turn)(str(self.id), self.interview.last_seq if after is None else after)

    def say(self, text="", request=None):
        self.send(text, request)
        self.take_turn()
        return self.last_said

    def run(self, code, *, submit=True, language="python", own_input=""):
        """Returns the `run` event, once the interviewer has replied to a submission."""
        run = submit_run(self.id, uuid.uuid4().hex, language, code, submit=submit, own_input=own_input)
        async_to_sync(judging.judge_run)(run.pk)
        event = [each for each in self.events if each["type"] == "run"][-1]
        if submit:
            self.take_turn()
        return event

    def answer(self, style):
        return self.say(self.answer_text(style))

    def answer_text(self, style):
        return ANSWERS[self.asked[-1].slug][self.interview.language][style]

    def report(self):
        assert ProcrastinateJob.objects.filter(
            task_name="write_report", args__interview_id=str(self.id)
        ).exists()
        async_to_sync(write_report)(str(self.id))
        return selectors.report_of(self.interview)

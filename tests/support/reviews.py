"""Reported interviews of one question each, for reviewers to work on."""

import pytest

from candidates.accounts import add_user
from interviews.actions.finish import finish_interview
from interviews.models import FlaggedScore, Score
from questions.bundled.loading import load_catalog, load_questions
from tests.support.desk import Desk, bundled

INDEXES, TRANSPORT = "databases-index-basics", "networks-tcp-udp"
WEAK = "Every insert, update and delete has to maintain the indexes, so writes get slower."  # about 2
GENEROUS = {"avoids-scan": "hit", "sorted-structure": "hit", "write-cost": "missed", "space": "partial"}
GENEROUS_SCORE = 3.8
WHY = "They clearly know this."


@pytest.fixture
def rita(transactional_db, encoder, settings):
    """A reviewer, and a bank of two questions in which every score is flagged."""
    settings.REVIEW_BELOW_PERCENT, settings.AUDIT_PERCENT = 101, 0
    load_catalog()
    for topic, slug in (("databases", INDEXES), ("networks", TRANSPORT)):
        load_questions(topic, [spec for spec in bundled(topic) if spec.slug == slug])
    return add_user("rita", role="reviewer")


class Sat(Desk):
    def __init__(self, *answers, topic="databases", hello="Hello, I am a backend developer.", **choices):
        super().__init__(level="junior", topics=[topic], **choices)
        for text in (hello, *(answers or [WEAK])):
            self.say(text)
        finish_interview(self.id)
        self.report()
        self.pk = self.score.pk

    @property
    def score(self):
        return Score.objects.get(asked__interview=self.id)

    @property
    def item(self):
        return FlaggedScore.objects.get(pk=self.pk)

    @property
    def reported(self):
        """The question as the stored report has it."""
        return self.interview.report.data["questions"][0]

"""A candidate with a report to practise from."""

from django.test import Client

from interviews.actions.finish import finish_interview
from tests.support.desk import Desk

FAST, INDEXES, TRANSPORT = "redis-why-fast", "databases-index-basics", "networks-tcp-udp"
IN_MEMORY = "Redis keeps all of its data in memory, so a request never touches the disk."
ONE_THREAD = "Commands run on a single thread, so there are no locks and no context switches."
UNSURE = "Sorry, I don't know."


class Practised(Desk):
    """One question, answered once and reported, with a browser signed in."""

    def __init__(self, text=IN_MEMORY, slug=FAST, user=None, **choices):
        super().__init__(user, questions=1, purpose="practice", first_question=slug, **choices)
        self.close(text)
        self.client = Client()
        self.client.force_login(self.user)

    @property
    def path(self):
        return f"/interviews/{self.id}/report/"

    def close(self, text):
        if text:
            self.say(text)
        finish_interview(self.id)
        return self.report()

    def enter(self, response):
        """Follow a redirect to a room, and hear its first question."""
        assert response.status_code == 302, response.text
        self.id = response.url.split("/")[-2]
        self.take_turn()
        return self.last_said.get("question")

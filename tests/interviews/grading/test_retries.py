"""A model that failed the live turns, or is busy for a moment, still grades."""

import json

from agents.prompts import prompt
from agents.rules.breaker import Breaker
from candidates.accounts import add_user
from interviews.actions.finish import finish_interview
from interviews.models import Interview
from interviews.pages.credits import credits_of
from tests.support import traps
from tests.support.desk import Desk
from tests.support.model_server import ModelServer, Refusal
from tests.support.planted import use_model


def test_neither_an_open_breaker_nor_a_rate_limit_leaves_the_grade_to_the_built_in_grader(
    transactional_db, judge, settings
):
    def script(request):
        if len(server.requests) % 2:
            return Refusal(429, "Rate limit reached.")
        if request.system == prompt("reporter").text:
            return json.dumps({"summary": "You explained it clearly."})
        settings.MODEL = "connected meanwhile"
        quotes = zip(traps.rubric().key_points, traps.RIGHT["en"].split(". "), strict=False)
        return json.dumps(
            {"points": [{"id": point.id, "status": "hit", "quote": said} for point, said in quotes]}
        )

    traps.load_it()
    desk = Desk(add_user("alice"), level="junior", topics=["redis"], questions=1)
    desk.say("Hello, I am a backend developer.")
    desk.say(traps.RIGHT["en"])
    finish_interview(desk.id)
    notebook = desk.interview.notebook | {"breaker": Breaker(failures=3, retry_at=9).model_dump()}
    Interview.objects.update(notebook=notebook)
    with ModelServer(script) as server:
        use_model(settings, server)
        name, report = settings.MODEL, desk.report()

    assert report.summary == "You explained it clearly."
    assert credits_of(desk.interview) == ["Interviewer: the built-in one.", f"Grader: {name}."]

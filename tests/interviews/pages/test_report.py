"""The report from interview to page, file and practice."""

import json
import re

import pytest
from asgiref.sync import async_to_sync
from django.test import Client
from markdown_it import MarkdownIt

from agents.prompts import prompt
from agents.rules.breaker import Breaker
from candidates.accounts import add_user
from interviews import selectors
from interviews.actions.finish import finish_interview
from interviews.actions.practise import practise_from
from interviews.actions.review import appeal, decide
from interviews.models import FlaggedScore, Interview, Report, Review
from interviews.reports.write_report import write_report
from questions.models import Question
from tests.support.desk import Desk, load_small_bank
from tests.support.model_server import ModelServer, Refusal

SUMMARY = "You know the basics. Work on <b>the details</b> next."
HOSTILE = "<img src=x> [link](http://example.com) ![i](x) **bold** `tick\n```\n# Heading\n</textarea>"


@pytest.fixture(autouse=True)
def bank(transactional_db, encoder):
    load_small_bank()


@pytest.fixture
def model(settings):
    """It writes summaries and refuses all else. `use()` sets it as the model."""

    def script(request):
        if request.system != prompt("reporter").text:
            return Refusal(400, "This script only reports.")
        server.summaries += 1
        return server.reply

    def use():
        settings.MODEL, settings.OPENAI_BASE_URL, settings.OPENAI_API_KEY = "reporting", server.url, "key"

    with ModelServer(script) as server:
        server.summaries, server.reply, server.use = 0, json.dumps({"summary": SUMMARY}), use
        yield server


def sat(style="partial", user=None, text=""):
    desk = Desk(user, questions=1, topics=["redis"])
    desk.say("Hello, I build web services.")
    if style or text:
        desk.say(text or desk.answer_text(style))
    finish_interview(desk.id)
    return desk


def first_asked(desk, interview):
    """Move the desk to that interview, which opens with its first question."""
    desk.id = interview.pk
    desk.take_turn()
    return desk.last_said["question"]


def test_the_summary_is_written_once_and_goes_when_a_review_changes_the_findings(client, model):
    desk = sat()
    model.use()
    report = desk.report()
    client.force_login(desk.user)

    async_to_sync(write_report)(str(desk.id))
    page = client.get(f"/interviews/{desk.id}/report/").text
    assert (report.summary, model.summaries) == (SUMMARY, 1)
    assert "&lt;b&gt;the details" in page
    assert desk.interview.steps.filter(agent="reporter", kind="model_call").count() == 1

    appeal(desk.interview, desk.asked[0].slug)
    assert selectors.report_of(desk.interview).summary == SUMMARY
    marks = {point.id: "hit" for point in report.questions[0].points}
    decide(add_user("rita", role="reviewer"), FlaggedScore.objects.get().pk, Review.Kind.REMARK, marks, "Yes")
    revised = selectors.report_of(desk.interview)
    assert (revised.summary, revised.progress, model.summaries) == ("", [], 1)
    assert revised.overall > report.overall


def test_the_report_arrives_without_a_summary_when_the_model_is_down_or_has_nothing_to_read(model):
    down, broken, silent = sat(), sat(), sat(style=None)
    notebook = broken.interview.read_notebook().model_copy(update={"breaker": Breaker(retry_at=None)})
    Interview.objects.filter(pk=broken.id).update(notebook=notebook.model_dump(mode="json"))
    model.use()

    assert (silent.report().summary, model.summaries) == ("", 0)
    assert broken.report().summary == SUMMARY  # the turns had given up on the model
    model.reply = Refusal(503, "Overloaded.")
    report = down.report()
    assert (report.status, report.summary) == ("ready", "")
    assert report.overall is not None
    assert down.interview.anomalies.filter(agent="reporter").exists()


def test_the_plan_starts_an_interview_on_that_very_question_and_the_next_report_compares(client):
    desk = sat(text="Sorry, I don't know.")
    slug = desk.asked[0].slug
    assert slug in [step.question for step in desk.report().practice]
    client.force_login(desk.user)
    path = f"/interviews/{desk.id}/report/practise/{slug}/"
    assert f'action="{path}"' in client.get(f"/interviews/{desk.id}/report/").text

    assert "Start interview" in client.get(path).text
    assert Interview.objects.count() == 1
    room = client.post(path).url
    again = Interview.objects.exclude(pk=desk.id).get()
    assert (room, again.questions) == (f"/interviews/{again.pk}/", 1)
    assert first_asked(desk, again) == slug

    desk.answer("strong")
    finish_interview(desk.id)
    [progress] = desk.report().progress
    assert (progress.topic, progress.earlier) == ("redis", 1.0)
    assert progress.text in client.get(f"/interviews/{desk.id}/report/").text

    Question.objects.filter(slug=slug).update(status="retired")
    refused = client.post(path)
    assert refused.status_code == 400
    assert "no longer in the bank" in refused.text


def test_a_later_stage_of_a_case_is_practised_from_its_first():
    first, second = Question.objects.filter(topic__slug="databases")[:2]
    Question.objects.filter(pk=second.pk).update(parent=first, chained=True)
    desk = Desk()

    interview = practise_from(desk.interview, second.slug)

    assert (first_asked(desk, interview), interview.questions) == (first.slug, 2)


def test_exports_are_the_owners_alone_and_typed_text_stays_text(client):
    desk = sat(text=HOSTILE)
    client.force_login(desk.user)
    path = f"/interviews/{desk.id}/report"
    assert client.get(f"{path}.md").url == f"{path}/"
    report = desk.report()

    exported = client.get(f"{path}.json")
    assert exported["Content-Disposition"].startswith("attachment")
    assert exported.json().items() >= client.get(f"/api/v1{path}/").json().items()
    assert HOSTILE in [each["text"] for each in exported.json()["transcript"]]

    blocks = MarkdownIt().parse(client.get(f"{path}.md").text)
    inline = [child for block in blocks for child in block.children or ()]
    assert HOSTILE + "\n" in [block.content for block in blocks if block.type == "fence"]
    assert any("<img src=x> [link](http://example.com)" in each.content for each in inline)
    assert not {each.type for each in blocks + inline} & {"html_block", "html_inline", "image"}
    links = [each.attrs["href"] for each in inline if each.type == "link_open"]
    assert links == [f"http://testserver{path}/practise/{step.question}/" for step in report.practice]
    assert "<img src=x>" not in client.get(f"{path}/").text

    other = Client()
    other.force_login(add_user("bob"))
    for rest in (".md", ".json", f"/practise/{report.practice[0].question}/"):
        assert other.get(path + rest).status_code == 404
        assert Client().get(path + rest).url.startswith("/accounts/login/")


def test_a_report_stored_with_only_the_first_fields_still_opens_and_exports(client):
    desk = sat()
    question = {"question": "q", "text": "Why?", "seq": 4, "topic": "gone", "level": 3, "score": 2.0}
    question |= {"model_answer": "Because.", "points": [], "stretch": None, "misconceptions": []}
    question["follow_ups"] = [{"seq": 7, "reason": "missed_point", "outcome": "missed"}]
    practice = {"question": "q", "topic": "gone", "kind": "point", "text": "This.", "prompt": "And?"}
    data = {"status": "ready", "overall": 2.0, "questions": [question], "practice": [practice]}
    Report.objects.create(interview_id=desk.id, overall=2.0, data=data)
    client.force_login(desk.user)
    path = f"/interviews/{desk.id}/report"

    for rest in ("/", ".md", ".json"):
        assert "Because." in client.get(path + rest).text

    question |= {"open_ended": True, "unlisted": [{"seq": 6, "quote": "Beyond the rubric."}]}
    Report.objects.update(data=data)
    for rest in ("/", ".md"):
        page = client.get(path + rest).text
        assert all(words in page for words in ("An example answer", "Beyond the rubric"))
        assert "Model answer" not in page
    page = client.get(path + "/").text
    assert all(words in page for words in ("Not checked", "may be right or wrong", "<h3>Depth"))
    assert "Technical depth" not in page


def folded_line(page):
    return re.search(r"<article.*?<summary>(.*?)</summary>", page, re.S)[1]


def test_a_folded_question_says_that_it_holds_a_misconception(client):
    desk = sat("strong")
    data = desk.report().model_dump(mode="json")
    client.force_login(desk.user)
    path = f"/interviews/{desk.id}/report/"
    assert "Misconception" not in folded_line(client.get(path).text)

    belief = {"id": "ram", "correction": "It expires.", "evidence": {"seq": 6, "quote": "Buy RAM."}}
    data["questions"][0]["misconceptions"] = [belief]
    Report.objects.update(data=data)

    assert "Misconception" in folded_line(client.get(path).text)


def test_an_unanswered_question_says_why_it_has_no_score_and_offers_no_marks(client):
    desk = sat(style=None)
    desk.report()
    client.force_login(desk.user)

    page, markdown = (client.get(f"/interviews/{desk.id}/report{rest}").text for rest in ("/", ".md"))

    assert all("This question was not answered" in each for each in (page, markdown))
    assert "See an answer, or try it" in folded_line(page)
    assert all(words in page for words in ("Model answer", "Retry this question"))
    assert 'class="point"' not in page


def test_no_space_follows_a_chinese_full_stop_and_joined_text_stays_text(client):
    desk = sat()
    data = desk.report().model_dump(mode="json") | {"provisional": True}
    data["questions"][0] |= {"verdict": "达到要求。", "precedent_note": "<i>上调。"}
    data["dimensions"]["depth"] |= {"verdict": "达到要求。", "reason": "答完整了。"}
    data["signs"][0] |= {"text": "没有举例。", "advice": "补一个。"}
    Report.objects.update(data=data)
    client.force_login(desk.user)
    path, chinese = f"/interviews/{desk.id}/report", {"Accept-Language": "zh-CN"}

    page = client.get(f"{path}/", headers=chinese).text

    assert all(words in page for words in ("下载 Markdown", "达到要求。&lt;i&gt;上调。"))
    assert re.findall(r".{9}。(?:</strong>)?\s+[^<\s]", page) == []
    assert "没有举例。补一个。" in client.get(f"{path}.md", headers=chinese).text

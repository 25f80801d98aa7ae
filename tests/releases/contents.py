"""A little of everything that Mashang stores, and what any later version should still show of it."""

from datetime import timedelta

import time_machine
from asgiref.sync import async_to_sync
from django.conf import settings
from django.db import connection
from django.utils import timezone

from candidates import limits
from candidates.accounts import add_user, issue_token
from candidates.memories import memories_of
from candidates.models import Invitation, User
from interviews import selectors
from interviews.actions.finish import finish_interview
from interviews.actions.follow_ups import mark_follow_up
from interviews.actions.profile import correct_memory
from interviews.actions.review import pin
from interviews.cards.days import remember_zone
from interviews.cohorts import assignments, membership
from interviews.fit.application import save_application
from interviews.grading import calibration
from interviews.models import Card, DrillAnswer, Turn, Usage
from interviews.monitoring.turn_counts import SETTLED, count_turns
from interviews.practice import library, problems
from interviews.practice.answering import answer_card
from interviews.practice.planning import make_plan
from interviews.progress.seen import note_seen
from interviews.reports.write_report import write_report
from questions.actions import publish, save_draft
from questions.bundled.loading import load_catalog, load_questions
from questions.embedding import embed_batch
from questions.models import Question
from services.encoder import current_encoder
from tests.support import planted, tasks
from tests.support.desk import Desk, bundled
from tests.support.practice import FAST, IN_MEMORY, INDEXES, ONE_THREAD, TRANSPORT, Practised

EDITED = "In this team's words: why is Redis fast?"
RESUME = "Built a payment service on MySQL and Redis, and cut its checkout time by half."


def fill():
    settings.REVIEW_BELOW_PERCENT, settings.AUDIT_PERCENT = 101, 0
    admin = add_user("admin", role="admin", password=planted.PASSWORD)
    coach = add_user("coach", role="coach", password=planted.PASSWORD)
    edited = _bank(admin)

    reviewed = planted.plant(admin)
    user = User.objects.get(username=planted.NAME)
    pin(admin, reviewed.pk)
    async_to_sync(calibration.calibrate)(lambda done, total: None)
    asked, reply = {"role": "user", "content": planted.ANSWER}, {"role": "assistant", "content": planted.WORD}
    call = {"messages": [asked], "reply": reply, "finished": True}
    reviewed.interview.steps.filter(kind="model_call").update(detail=call)
    Usage.objects.create(interview=reviewed.interview, day=timezone.now().date(), tokens=1200)
    practised = Practised(IN_MEMORY, user=user)
    chinese = Practised("TCP 是面向连接的，保证可靠和有序；UDP 没有连接。", TRANSPORT, user, language="zh")
    coded = _coding_round(user)
    answer = _practice(user, practised)
    cohort, assigned = _cohort(coach, user)
    save_application(user, RESUME, "A backend engineer who knows Redis.", "")
    Invitation.objects.create(note="Autumn class")
    limits.admit("passwords", "someone", 5)
    with time_machine.travel(timezone.now() + SETTLED):
        count_turns()

    waiting, thinking = Desk(user, topics=["redis"], questions=1), Desk(user, topics=["redis"], questions=1)
    waiting.say("Hello, I write servers.")
    with connection.cursor() as cursor:  # the desks have done these jobs by hand
        cursor.execute("DELETE FROM procrastinate_jobs")
    thinking.send("Hello, my answer was stored and not yet heard.")

    finished = [reviewed, practised, chinese, coded]
    return {
        "made_at": timezone.now().isoformat(),
        "password": planted.PASSWORD,
        "token": issue_token(user),
        "waiting": str(waiting.id),
        "thinking": str(thinking.id),
        "events": {str(desk.id): _said(desk) for desk in [*finished, waiting]},
        "overall": {str(desk.id): desk.interview.report.overall for desk in finished},
        # For each account: pages, and some text that each must show.
        "pages": {
            user.username: {
                "/": "",
                f"/interviews/{reviewed.id}/report/": f"They said {planted.WORD}",
                f"/interviews/{coded.id}/report/": "first_repeat",
                f"/interviews/{chinese.id}/report.md": "面向连接",
                f"/interviews/{waiting.id}/": str(waiting.id),
                "/history/": str(chinese.id),
                "/progress/": "Redis",
                "/memory/": "Redis",
                "/drill/": "/drill/cards/",
                f"/drill/answers/{answer.pk}/": ONE_THREAD,
                "/plan/": "/plan/days/",
                f"/library/questions/{FAST}/": "why is Redis fast?",
                "/cohorts/": assigned.title,
                "/application/": RESUME,
                "/accounts/tokens/": "laptop",
                "/privacy/export.json": planted.WORD,
            },
            coach.username: {f"/cohorts/{cohort.pk}/": user.username},
            admin.username: {
                f"/admin/questions/question/{edited.pk}/change/": "In this team",
                f"/admin/interviews/interview/{reviewed.id}/change/": planted.WORD,
                "/admin/interviews/precedent/": INDEXES,
            },
        },
    }


def _bank(editor):
    load_catalog()
    for topic, slug in (("databases", INDEXES), ("networks", TRANSPORT), ("redis", FAST)):
        load_questions(topic, [spec for spec in bundled(topic) if spec.slug == slug])
    tasks.load_task()
    question = Question.objects.get(slug=FAST)
    document = question.document()
    save_draft(question, document | {"en": document["en"] | {"text": EDITED}}, editor.pk)
    publish(question, editor.pk)
    while embed_batch(current_encoder()):
        pass
    return question


def _coding_round(user):
    desk = Desk(user, purpose="practice", first_question=tasks.TASK["slug"])
    desk.say(tasks.APPROACH)
    assert desk.run(tasks.BUGGY)["verdict"] == "wrong_answer"
    assert desk.run(tasks.RIGHT)["verdict"] == "accepted"
    desk.say(tasks.COST)
    finish_interview(desk.id)
    desk.report()
    return desk


def _practice(user, desk):
    question = desk.asked[0]
    follow_up = Turn.objects.filter(event__interview=desk.id, event__data__kind="follow_up").first()
    mark_follow_up(desk.interview, follow_up.event.seq, user)
    remember_zone(user.pk, "Asia/Shanghai")
    DrillAnswer.objects.filter(card__point="planted").delete()  # that card is of no real point
    answer = answer_card(Card.objects.get(question=question, point="single-thread"), 1, ONE_THREAD)
    correct_memory(user, memories_of(user.pk)[-1].key, "priority")
    library.set_bookmark(user, FAST, wanted=True)
    problems.report_question(user, question.current, "The hint gives the answer away.")
    note_seen(user.pk, [question.pk])
    make_plan(user, timezone.now().date() + timedelta(days=7), desk.interview.track, "mid", "en")
    return answer


def _cohort(coach, member):
    cohort = membership.create_cohort(coach, "Autumn class")
    membership.join(member, cohort)
    track, due = selectors.tracks().get(slug="backend"), timezone.now() + timedelta(days=7)
    assigned = assignments.assign(cohort, "First mock", track, "mid", "en", minutes=10, due_at=due)
    unanswered = assignments.sit(member, assigned.pk).pk
    finish_interview(unanswered)
    async_to_sync(write_report)(unanswered)
    return cohort, assigned


def _said(desk):
    return [event.get("text") or event.get("verdict") or event["type"] for event in desk.events]

"""Editors write, check, export and import coding tasks."""

import copy

import pytest
from django.urls import reverse
from lxml import html

from candidates.accounts import add_user
from questions import actions
from questions.bundled.loading import load_catalog
from questions.checks.run import check_question, read_bundled
from questions.models import Question
from questions.schema import spec_of
from questions.transfer.exporters import export
from questions.transfer.importers import read_file
from sandbox.tasks.proof import shape_faults
from tests.support.tasks import BUGGY, RIGHT, TASK

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def editor(client, encoder):
    load_catalog()
    client.force_login(add_user("editor", role="editor"))


def document(**task):
    written = copy.deepcopy(TASK) | {"topic": "coding-arrays"}
    written["task"] |= task
    del written["slug"]
    return written


def page_of(client, question):
    """Its address, and what a browser would send from it untouched."""
    url = reverse("admin:questions_question_change", args=[question.pk])
    form = html.fromstring(client.get(url).text).get_element_by_id("editor")
    for template in form.findall(".//template"):
        template.drop_tree()
    sent = {}
    for name, value in form.form_values():
        sent.setdefault(name, []).append(value.removeprefix("\n").replace("\n", "\r\n"))
    return url, sent


def test_the_bundled_tasks_are_enough_well_formed_and_unchanged_by_the_page(client):
    entries = [entry for entry in read_bundled()[0] if entry.spec.task]
    kinds = [entry.spec.kind for entry in entries]
    assert kinds.count("coding") >= 50
    assert kinds.count("sql") >= 12
    for entry in entries:
        assert shape_faults(entry.spec.task) == []
        written = entry.spec.model_dump(mode="json", exclude={"slug"}) | {"topic": entry.topic}
        question = actions.add_drafts({entry.spec.slug: written})[0]

        client.post(*page_of(client, question))

        question.refresh_from_db()
        assert question.revision == 0, entry.spec.slug


def test_a_case_is_added_on_the_page_and_a_broken_one_is_kept_but_not_published(client):
    question = actions.add_drafts({"mine": document()})[0]
    url, sent = page_of(client, question)
    sent["cases"].append("new")
    sent |= {
        "cases-new-input": "[[1, 1",
        "cases-new-expected": "1",
        "cases-new-kind": "zero",
        "do": "publish",
    }

    assert "case 5" in client.post(url, sent, follow=True).text
    url, sent = page_of(client, question)
    assert sent["cases-4-input"] == ["[[1, 1"]
    client.post(url, sent | {"cases-4-input": "[[1, 1]]", "do": "publish"})

    question.refresh_from_db()
    assert (question.status, question.current.kind) == ("published", "coding")
    assert question.current.task().cases[-1].input == [[1, 1]]


@pytest.mark.parametrize(
    ("task", "fault"),
    [({"solution": BUGGY}, "the solution gave wrong_answer"), ({"wrong": RIGHT}, "passes every case")],
)
def test_publishing_runs_the_solutions(task, fault):
    problems = [each.message for each in check_question("mine", document(**task)) if each.check == "task"]

    assert any(fault in each for each in problems)


@pytest.mark.parametrize("kind", ["yaml", "json", "csv", "xlsx"])
def test_a_task_survives_export(kind):
    actions.add_drafts({"mine": document()})

    [row] = read_file(export(Question.objects.all(), kind), f"bank.{kind}").rows

    assert spec_of("mine", row.document) == spec_of("mine", document())

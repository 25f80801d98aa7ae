import pytest

from candidates.accounts import add_user
from questions import actions
from questions.bundled.loading import load_catalog
from questions.search import askable

pytestmark = pytest.mark.django_db

ANSWER = "Redis evicts keys by its maxmemory policy. With no policy set, it refuses further writes."


def plain(text="What does Redis do when it runs out of memory?", **fields):
    """As an import makes it: one language, and key points with no probes."""
    points = [{"id": f"p{at}", "en": {"text": each}} for at, each in enumerate(ANSWER.split(". "))]
    wording = {"text": text, "model_answer": ANSWER}
    return {"topic": "redis", "level": 2, "en": wording, "key_points": points} | fields


@pytest.fixture
def question(encoder):
    load_catalog()
    return actions.add_drafts({"full": plain()})[0]


def asked(language="en"):
    return [each.current.text_in(language) for each in askable(language)]


def test_an_incomplete_draft_saves_but_cannot_be_published(question):
    actions.save_draft(question, {"topic": "networks", "zh": {"text": "半\0个问题"}})

    with pytest.raises(actions.NotPublishable):
        actions.publish(question)
    assert (question.status, question.draft["zh"], question.topic.slug) == (
        "draft",
        {"text": "半个问题"},
        "networks",
    )


def test_an_edit_is_a_draft_until_published(question):
    actions.publish(question)
    before = asked()
    actions.save_draft(question, plain("What happens to Redis at its memory limit?", topic="databases"))
    assert (asked(), question.topic.slug) == (before, "redis")

    actions.publish(question)

    assert (asked(), asked("zh")) == (["What happens to Redis at its memory limit?"], [])
    assert (question.draft, question.current.number, question.topic.slug) == (None, 2, "databases")


def test_saving_or_publishing_the_same_again_changes_nothing(question):
    actions.publish(question)

    assert not actions.save_draft(question, plain())
    actions.publish(question)
    assert [change.kind for change in question.changes.all()] == ["saved", "published"]


@pytest.mark.parametrize("act", [actions.publish, actions.retire, actions.withdraw, actions.discard_draft])
def test_nobody_acts_on_a_revision_they_have_not_seen(question, act):
    seen = question.revision
    actions.save_draft(question, plain("Theirs?"), revision=seen)

    with pytest.raises(actions.Conflict):
        actions.save_draft(question, plain("Mine?"), revision=seen)
    with pytest.raises(actions.Conflict):
        act(question, revision=seen)
    assert (question.status, question.draft["en"]["text"]) == ("draft", "Theirs?")


def test_reverting_brings_back_words_and_placement_as_a_draft(question):
    actions.publish(question)
    first = question.changes.last()
    actions.save_draft(question, plain("What happens to Redis at its memory limit?", tags=["new"]))
    actions.publish(question)

    actions.revert(question, first)
    assert asked() == ["What happens to Redis at its memory limit?"]
    actions.publish(question)

    assert (asked(), question.tags, question.current.number) == ([plain()["en"]["text"]], [], 3)


@pytest.mark.parametrize("act", [actions.retire, actions.withdraw])
def test_a_question_taken_out_is_not_asked_until_published_again(question, act):
    actions.publish(question)
    act(question)
    assert asked() == []

    actions.publish(question)
    assert (len(asked()), question.current.number) == (1, 1)


def test_a_person_has_one_open_report_on_a_version(question):
    actions.publish(question)
    user = add_user("someone")
    actions.report_problem(question.current, user.pk, "candidate", "Unclear.")
    actions.close_report(actions.report_problem(question.current, user.pk, "candidate", "Wrong\0."))
    actions.report_problem(question.current, user.pk, "candidate", "Still wrong.")

    assert set(question.reports.values_list("text", "status")) == {
        ("Wrong.", "closed"),
        ("Still wrong.", "open"),
    }

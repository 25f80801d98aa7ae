"""Importing a file: first a plan, which stores nothing, then one transaction (docs/writing-questions.md)."""

import hashlib
from dataclasses import dataclass, field
from typing import Literal

from django.db import IntegrityError, transaction
from django.utils.text import slugify
from django.utils.translation import gettext as _
from pydantic import ValidationError

from agents.rubric import LANGUAGES
from agents.text.chinese import is_chinese
from questions import actions
from questions.models import Change, Question
from questions.schema import Document, spec_of, text_of
from questions.transfer.importers import identity, read_file
from questions.transfer.importers.fields import levels
from questions.transfer.importers.rows import Row, at
from questions.transfer.rubrics import points_from_sentences
from questions.transfer.topics import TopicFinder
from services.chat_model import in_force

USUAL_LEVEL = 3  # the one level that junior, mid and senior interviews all draw on
_UNFINISHED = {"missing", "too_short", "string_too_short", "value_error"}  # pydantic's names; a draft may be

Outcome = Literal["created", "updated", "duplicate"]


@dataclass
class PlannedRow:
    """One distinct question of the file."""

    row: Row
    slug: str
    document: Document
    outcome: Outcome = "created"
    existing: Question | None = None


@dataclass
class ImportPlan:
    entries: list[PlannedRow] = field(default_factory=list)
    repeats: int = 0  # within the file
    warnings: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)

    def counts(self) -> dict[str, int]:
        outcomes = [] if self.problems else [entry.outcome for entry in self.entries]
        return {
            "created": outcomes.count("created"),
            "updated": outcomes.count("updated"),
            "duplicates": outcomes.count("duplicate") + self.repeats,
        }

    def warn(self, row: Row, message: str) -> None:
        self.warnings.append(at(row.where, message))


def plan_import(data: bytes, name: str, topic: str = "") -> ImportPlan:
    """`topic`, a slug, is for every new question. Without it each goes where the file suggests."""
    reading, finder = read_file(data, name), TopicFinder()
    plan = ImportPlan(warnings=reading.warnings, problems=reading.problems)
    if topic and topic not in finder.slugs:
        known = ", ".join(sorted(finder.slugs))
        plan.problems.append(_("There is no such topic. Choose from: %(topics)s") % {"topics": known})
    rows = _distinct(reading.rows, plan)
    topics, fallback = finder.place(rows)
    scale, bank, unplaced = levels(row.level for row in reading.rows), _Bank(), 0
    for row, found in zip(rows, topics, strict=True):
        document = _own_document(row) if row.document is not None else _plain_document(row, scale)
        slug = str(document.pop("slug", "") or _slug(row))
        entry = PlannedRow(row, slug, document | {"topic": topic or found or fallback})
        if errors := _errors(slug, entry.document):
            plan.problems += [at(row.where, error) for error in errors]
            continue
        if row.level and row.level not in scale:
            plan.warn(row, _("The level “%(level)s” is not understood, so it is 3.") % {"level": row.level})
        bank.compare(entry, plan, keep_topic=bool(topic or not found))
        if not row.answer and entry.outcome == "created":
            plan.warn(row, _("It has no answer. Write one before you publish it."))
        unplaced += entry.outcome == "created" and not (topic or found)
        plan.entries.append(entry)
    if unplaced:
        message = _("Questions that name no known topic go under “%(topic)s”: %(count)s.")
        plan.warnings.append(message % {"topic": fallback, "count": unplaced})
    for slug in sorted({entry.document["topic"] for entry in plan.entries} - finder.offered):
        plan.warnings.append(_("No track offers the topic “%(topic)s” yet.") % {"topic": slug})
    return plan


def carry_out(plan: ImportPlan, author_id: int | None = None) -> list[tuple[int, int]]:
    """Store all of it as drafts, or none. Returns the id and revision of those that a model should draft."""
    if plan.problems:
        return []
    changed = [entry for entry in plan.entries if entry.outcome != "duplicate"]
    bare = {entry.slug for entry in changed if not entry.document.get("key_points")}
    for entry in changed:
        if entry.slug in bare and (points := points_from_sentences(entry.document)):
            entry.document["key_points"] = points
    new = {entry.slug: entry.document for entry in changed if not entry.existing}
    try:
        with transaction.atomic():
            stored = actions.add_drafts(new, author_id, Change.Kind.IMPORTED)
            for entry in changed:
                if question := entry.existing:
                    actions.save_draft(
                        question, entry.document, author_id, question.revision, Change.Kind.IMPORTED
                    )
                    stored.append(question)
    except (IntegrityError, actions.Conflict):
        plan.problems.append(_("Someone changed these questions meanwhile. Import the file again."))
        return []
    return [(each.pk, each.revision) for each in stored if each.slug in bare and _suits_a_model(each.draft)]


def _suits_a_model(document: Document | None) -> bool:
    wordings = [wording for language in LANGUAGES if (wording := (document or {}).get(language))]
    return (
        bool(in_force().model) and len(wordings) == 1 and all(map(wordings[0].get, ("text", "model_answer")))
    )


class _Bank:
    """The questions that are already here."""

    def __init__(self) -> None:
        self.by_slug = {
            each.slug: each for each in Question.objects.select_related("current", "topic", "parent")
        }
        self.by_text = {
            identity(text_of(document, language)): question
            for question in self.by_slug.values()
            for document in (question.published(), question.document())
            for language in LANGUAGES
        }
        self.last_import = _as_imported()

    def compare(self, entry: PlannedRow, plan: ImportPlan, keep_topic: bool) -> None:
        """Settle whether it is new, changed or here already, and what a changed one becomes."""
        row = entry.row
        named = bool(row.document and row.document.get("slug"))
        question = self.by_slug.get(entry.slug) or (None if named else self.by_text.get(identity(row.text)))
        if question is None:
            return
        now, before = question.document(), self.last_import.get(question.pk)
        incoming, entry.document = entry.document, now
        entry.slug, entry.existing, entry.outcome = question.slug, question, "duplicate"
        if row.document is not None and (named or before):
            incoming["topic"] = now.get("topic") if keep_topic else incoming["topic"]
            if any(_says_nothing_new(incoming, each) for each in (now, before) if each):
                return
            entry.document = incoming
        elif before is None:
            if row.answer and not _has_answer(now, row.answer):
                message = _("The bank has this question as “%(slug)s”, with another answer, which stays.")
                plan.warn(row, message % {"slug": question.slug})
            return
        else:
            entry.document = _merged(row, incoming, now, before)
        if entry.document != now:
            entry.outcome = "updated"
            if question.draft is not None and _filled(question.draft) != _filled(before):
                plan.warn(row, _("It changes an editor's draft, which stays in the question's history."))


def _as_imported() -> dict[int, Document]:
    """Each imported question as it would be had no editor touched it."""
    ever = Change.objects.filter(kind=Change.Kind.IMPORTED).values("question")
    imported: dict[int, Document] = {}
    latest: dict[int, Document] = {}
    for change in Change.objects.filter(question__in=ever).select_related("version").iterator():
        previous, document = latest.get(change.question_id, {}), change.document()
        latest[change.question_id] = document
        if change.kind == Change.Kind.IMPORTED:
            brought = {
                name: value
                for name, value in document.items()
                if _filled(value) != _filled(previous.get(name))
            }
            imported[change.question_id] = imported.get(change.question_id, previous) | brought
    return imported


def _merged(row: Row, incoming: Document, now: Document, before: Document) -> Document:
    """Only what the file has changed since its last import, so that an editor's work stays."""
    merged = dict(now)
    if row.level and incoming["level"] != before.get("level"):
        merged["level"] = incoming["level"]
    if row.answer and not _has_answer(before, row.answer) and not _has_answer(now, row.answer):
        language = next(each for each in LANGUAGES if each in incoming)
        merged[language] = incoming[language] | (now.get(language) or {}) | {"model_answer": row.answer}
        if _filled(now.get("key_points")) in (_filled(before.get("key_points")), None, []):
            merged["key_points"] = incoming.get("key_points", [])
    return merged


def _has_answer(document: Document, answer: str) -> bool:
    answers = ((document.get(language) or {}).get("model_answer") or "" for language in LANGUAGES)
    return any(each.split() == answer.split() for each in answers)


def _says_nothing_new(incoming: Document, stored: Document) -> bool:
    if not incoming.get("key_points"):  # those stored were drafted
        incoming = incoming | {"key_points": stored.get("key_points")}
    return bool(_filled(incoming) == _filled(stored))


def _filled(value: object) -> object:
    """Without blanks and defaults, which one format spells out and another leaves out."""
    if isinstance(value, dict):
        pairs = ((key, _filled(each)) for key, each in value.items())
        return {key: each for key, each in pairs if each and (key, each) != ("weight", 1)}
    if isinstance(value, list):
        return [_filled(each) for each in value]
    return value.strip() if isinstance(value, str) else value


def _distinct(rows: list[Row], plan: ImportPlan) -> list[Row]:
    first: dict[str, Row] = {}
    for row in rows:
        slug = (row.document or {}).get("slug")
        key = f"\0{slug}" if slug else identity(row.text)
        if kept := first.get(key):
            plan.repeats += 1
            if kept.answer and row.answer and identity(kept.answer) != identity(row.answer):
                message = _(
                    "It repeats an earlier question (%(where)s) with another answer. The first stays."
                )
                plan.warn(row, message % {"where": kept.where})
        if not kept or (row.answer and not kept.answer):
            first[key] = row
    return list(first.values())


def _own_document(row: Row) -> Document:
    document = dict(row.document or {})
    return document if document.get("slug") else {"level": USUAL_LEVEL} | document


def _plain_document(row: Row, scale: dict[str, int]) -> Document:
    chinese = any(map(is_chinese, row.text)) or sum(map(is_chinese, row.answer)) * 10 > len(row.answer)
    language = "zh" if chinese else "en"
    document: Document = {
        "level": scale.get(row.level, USUAL_LEVEL),
        "tags": list(dict.fromkeys(filter(None, (slugify(tag)[:80] for tag in row.tags)))),
        language: {"text": row.text, "model_answer": row.answer},
    }
    if row.points:
        document["key_points"] = [
            {"id": f"point-{number}", language: {"text": text}} for number, text in enumerate(row.points, 1)
        ]
    return document


def _slug(row: Row) -> str:
    """Always the same for a question, so that it is recognised even after an editor rewords it."""
    key = identity(row.text)
    words = "-".join(slugify(key).split("-")[: actions.SLUG_WORDS])[:60] or "question"
    return f"{words}-{hashlib.sha256(key.encode()).hexdigest()[:10]}"


def _errors(slug: str, document: Document) -> list[str]:
    """What is wrong, as opposed to not yet written."""
    try:
        spec_of(slug, document)
    except ValidationError as error:
        return [
            f"{'.'.join(map(str, each['loc']))}: {each['msg']}"
            for each in error.errors()
            if each["type"] not in _UNFINISHED and each["input"] not in (None, "")
        ]
    return []

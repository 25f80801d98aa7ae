"""The tools, bound to one candidate's data before any model or MCP client can call them."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from django.db.models import QuerySet
from pydantic import Field

from agents.encoder.protocol import Vectors
from agents.interviewers.situation import Situation
from agents.memory.profile import Standing
from agents.rubric import Language
from agents.text.chinese import has_chinese
from agents.tools.recall_history import recall_history
from agents.tools.save_note import save_note
from agents.tools.search_bank import BankQuery, Listing, search_bank
from agents.tools.tool import Tool, ToolFailed
from candidates.models import Skill
from interviews.models import Run
from interviews.progress.recall import weak_points
from interviews.runtime.threads import compute, query
from interviews.tools import run_code
from interviews.tools.outside_servers import outside_tools
from questions.jobs import embed_questions
from questions.models import Question, Topic
from questions.search import askable, nearest
from services.encoder import current_encoder

# An MCP client has room for whole questions, and for more of them than an observation has.
CLIENT_RESULTS, CLIENT_TEXT = 10, 2000  # questions; characters of each
_catching_up = asyncio.Lock()


class ClientQuery(BankQuery):
    language: Language | None = Field(None, description="of the questions; by default, that of the query")


def interviewer_tools(
    candidate_id: int, situation: Situation, last_run: Run | None = None
) -> list[Tool[Any]]:
    plan, notebook = situation.plan, situation.notebook
    fitting = (
        askable(plan.language)
        .filter(topic__slug__in=plan.topics, current__level__in=plan.band)
        .exclude(slug__in=[question.slug for question in notebook.questions])
    )
    return [
        # No question follows the coding task.
        run_code.for_interviewer(last_run)
        if last_run
        else search_bank(partial(search, fitting, plan.language)),
        save_note(notebook),
        _history(candidate_id),
        *outside_tools(),
    ]


def client_tools(candidate_id: int) -> list[Tool[Any]]:
    """What MCP serves. It is the same for every role, so no token reaches a rubric through it."""
    return [
        replace(search_bank(_search_published, CLIENT_RESULTS, CLIENT_TEXT), arguments=ClientQuery),
        _history(candidate_id),
        run_code.for_client(candidate_id),
    ]


async def search(
    among: QuerySet[Question], language: str, wanted: BankQuery, limit: int
) -> Sequence[Listing]:
    near = (await compute(current_encoder().encode, [wanted.query]))[0] if wanted.query else None
    return await query(_listings, among, language, wanted, near, limit)


def standings(candidate_id: int) -> list[Standing]:
    return [
        Standing(each.topic, each.score, each.answered)
        for each in Skill.objects.filter(candidate_id=candidate_id)
    ]


def _history(candidate_id: int) -> Tool[Any]:
    return recall_history(
        partial(query, standings, candidate_id), lambda topics: query(weak_points, candidate_id, topics)
    )


async def _search_published(wanted: BankQuery, limit: int) -> Sequence[Listing]:
    topics = await query(lambda: list(Topic.objects.values_list("slug", flat=True)))
    if wanted.topic and wanted.topic not in topics:
        raise ToolFailed(f"topic: choose from {', '.join(topics)}.")
    if wanted.query:
        async with _catching_up:  # over stdio, there may be no worker to embed the bank
            await embed_questions()
    written_in = "zh" if has_chinese(wanted.query) else "en"
    language = getattr(wanted, "language", None) or written_in
    return await search(askable(language), language, wanted, limit)


def _listings(
    among: QuerySet[Question], language: str, wanted: BankQuery, near: Vectors | None, limit: int
) -> list[Listing]:
    filters = {
        "topic__slug": wanted.topic,
        "current__level": wanted.level,
        "tags__contains": wanted.tag and [wanted.tag],
    }
    questions = among.filter(**{name: value for name, value in filters.items() if value})
    found = nearest(questions, language, near, current_encoder().name).select_related("topic", "current")[
        :limit
    ]
    return [
        Listing(each.slug, each.topic.slug, each.current.level, each.current.text_in(language))
        for each in found
        if each.current
    ]

"""How the candidate stands against each thing that the job asks for."""

from collections.abc import Sequence

from agents import lines
from agents.grading.formula import PASS, Graded, topic_scores
from agents.reporting.report import JobNeed, JobStanding
from agents.rubric import Language
from agents.rules.claim import is_about
from agents.rules.job_fit import Need

_ORDER: tuple[JobStanding, ...] = ("gap", "untested", "met")


def against_the_job(needs: Sequence[Need], answered: Sequence[Graded], language: Language) -> list[JobNeed]:
    """Each by the questions that were about it, and not by others of its topic. The gaps come first."""

    def score(need: Need) -> float | None:
        tests = [each for each in answered if need.broad or is_about(each.rubric, need.term)]
        return topic_scores(tests).get(need.topic)

    found = [_standing(need, score(need), language) for need in needs]
    return sorted(found, key=lambda each: _ORDER.index(each.standing))


def _standing(need: Need, score: float | None, language: Language) -> JobNeed:
    standing: JobStanding = "untested" if score is None else "met" if score >= PASS else "gap"
    key = f"report.job.{standing}"
    detailed = f"{key}.{'listed' if need.on_resume else 'unlisted'}"
    if need.on_resume is not None and detailed in lines.catalogue(language):
        key = detailed
    return JobNeed(
        **need.model_dump(exclude={"broad"}), score=score, standing=standing, text=lines.line(language, key)
    )

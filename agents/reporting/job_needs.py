"""How the candidate stands against each thing that the job asks for."""

from collections.abc import Mapping, Sequence

from agents import lines
from agents.grading.formula import PASS
from agents.reporting.report import JobNeed, JobStanding
from agents.rubric import Language
from agents.rules.job_fit import Need

_ORDER: tuple[JobStanding, ...] = ("gap", "untested", "met")


def against_the_job(needs: Sequence[Need], scores: Mapping[str, float], language: Language) -> list[JobNeed]:
    """`scores` are this interview's, by topic. The gaps come first."""
    found = [_standing(need, scores.get(need.topic), language) for need in needs]
    return sorted(found, key=lambda each: _ORDER.index(each.standing))


def _standing(need: Need, score: float | None, language: Language) -> JobNeed:
    standing: JobStanding = "untested" if score is None else "met" if score >= PASS else "gap"
    key = f"report.job.{standing}"
    detailed = f"{key}.{'listed' if need.on_resume else 'unlisted'}"
    if need.on_resume is not None and detailed in lines.catalogue(language):
        key = detailed
    return JobNeed(**need.model_dump(), score=score, standing=standing, text=lines.line(language, key))

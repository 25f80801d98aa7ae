from dataclasses import dataclass

from agents.rubric import Rubric
from questions.labels import LANGUAGE_NAMES
from questions.schema import QuestionSpec


@dataclass(frozen=True)
class Defect:
    question: str  # its slug; or the file, topic or track that is at fault
    check: str
    message: str
    blocks: bool = True  # a problem; otherwise a warning


def in_wording(language: str, message: str) -> str:
    """Says which language's boxes the editor should look at, as the form names them."""
    return f"{LANGUAGE_NAMES[language]} · {message}"


@dataclass(frozen=True)
class Entry:
    spec: QuestionSpec
    topic: str
    open_ended: bool = False
    bundled: bool = False  # what is a warning in an editor's question is a problem in ours

    @property
    def rubrics(self) -> list[Rubric]:
        return [self.spec.rubric(language, open_ended=self.open_ended) for language in self.spec.languages]

    def problem(self, check: str, message: str) -> Defect:
        return Defect(self.spec.slug, check, message)

    def gap(self, check: str, message: str) -> Defect:
        return Defect(self.spec.slug, check, message, blocks=self.bundled)

from agents.memory.recall import Recall
from interviews.models import Interview


def recall_for(interview: Interview) -> Recall:
    return Recall()

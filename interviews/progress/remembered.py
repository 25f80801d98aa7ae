"""All that is remembered of a candidate, in words, for them to read."""

from dataclasses import dataclass

from agents.memory.findings import topic_key
from agents.memory.memories import Remembered
from agents.rubric import Language
from candidates.memories import memories_of
from candidates.models import Skill, User
from interviews.progress.wording import Words, words_for
from questions.models import Topic


@dataclass(frozen=True)
class Note:
    memory: Remembered
    words: Words


@dataclass(frozen=True)
class TopicNotes:
    key: str
    name: str
    skill: Skill | None
    area: Note | None  # of the topic as a whole, if it has been a weak one
    notes: list[Note]


@dataclass(frozen=True)
class Remembrance:
    habits: list[Note]
    topics: list[TopicNotes]


def remembered(user: User, language: Language) -> Remembrance:
    """What is still open comes first, the most pressing at the top."""
    memories = sorted(memories_of(user.pk), key=lambda each: not each.open)
    words = words_for(memories, language)
    notes = [Note(each, words[each.key]) for each in memories if each.key in words]
    skills = {skill.topic: skill for skill in user.skills.all()}
    names = {topic.slug: topic.name_in(language) for topic in Topic.objects.all()}

    def about(topic: str) -> TopicNotes:
        own = [note for note in notes if note.memory.topic == topic]
        area = next((note for note in own if note.memory.kind == "topic"), None)
        rest = [note for note in own if note is not area]
        return TopicNotes(topic_key(topic), names.get(topic, topic), skills.get(topic), area, rest)

    topics = dict.fromkeys([*(note.memory.topic for note in notes if note.memory.topic), *skills])
    return Remembrance([note for note in notes if note.memory.kind == "habit"], list(map(about, topics)))

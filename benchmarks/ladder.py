"""Milliseconds to choose the next question, filters included, with 5,000 and with 50,000 questions.

Run as: ./run dev python -m benchmarks.ladder
The vectors are made up, in clusters, and the database is a temporary one.
"""

import os
import statistics
import tempfile
import time

import django
import numpy as np

from agents.encoder.protocol import DIMENSIONS, Vectors, unit
from agents.rules.ladder import Wish

SIZES = (5_000, 50_000)
CHOICES, CLUSTERS, TAGS = 40, 200, 50
ENCODER = "made-up"

random = np.random.default_rng(0)
centres = random.normal(size=(CLUSTERS, DIMENSIONS))


def made_up(count: int) -> Vectors:
    return unit(centres[random.integers(CLUSTERS, size=count)] + random.normal(size=(count, DIMENSIONS)) / 2)


def grow(size: int) -> None:
    from django.db import connection

    from questions.models import Embedding, Question, RubricVersion, Topic

    topics, numbers = list(Topic.objects.all()), range(Question.objects.count(), size)
    questions = Question.objects.bulk_create(
        Question(slug=f"q{n}", topic=topics[n % len(topics)], tags=[f"t{random.integers(TAGS)}"])
        for n in numbers
    )
    versions = RubricVersion.objects.bulk_create(
        RubricVersion(question=each, number=1, content={}, level=int(random.integers(1, 6)), languages=["en"])
        for each in questions
    )
    index = Embedding._meta.indexes[0]
    with connection.schema_editor() as editor, connection.cursor() as cursor:
        cursor.execute(
            "UPDATE questions_question q SET current_id = v.id FROM questions_rubricversion v"
            " WHERE v.question_id = q.id AND q.current_id IS NULL"
        )
        editor.remove_index(Embedding, index)  # building it once is far quicker than row by row
        with cursor.copy(
            "COPY questions_embedding (version_id, language, encoder, vector) FROM STDIN"
        ) as copy:
            for version, vector in zip(versions, made_up(len(versions)).astype(float).round(3), strict=True):
                copy.write_row((version.pk, "en", ENCODER, str(vector.tolist())))
        cursor.execute("SET CONSTRAINTS ALL IMMEDIATE; SET LOCAL maintenance_work_mem = '256MB'")
        editor.add_index(Embedding, index)
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE")


def median_ms() -> float:
    from django.utils import timezone

    from questions.models import Track
    from questions.search import History, find_question

    topics = tuple(topic.slug for topic in Track.objects.get(slug="backend").offered_topics)
    history = History(
        [("q0", topics[0]), ("q1", topics[1])], dict.fromkeys(range(100), timezone.now()), "seed"
    )
    times = []
    for at, near in enumerate(made_up(CHOICES)):
        wish = Wish(topics, range(2, 5), 2 + at % 3, parent="q1", favoured_tag="t1", avoided_tags=("t2",))
        began = time.perf_counter()
        if not find_question(wish, "en", history, near, ENCODER):
            raise SystemExit("No question was found.")
        times.append(1000 * (time.perf_counter() - began))
    return statistics.median(times)


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(MASHANG_HOME=home, MASHANG_ENV_FILE=os.devnull, DATABASE_URL="")
        os.environ["DJANGO_SETTINGS_MODULE"] = "mashang.settings"
        django.setup()
        from mashang.database import readiness
        from questions.bundled.loading import load_catalog

        times = []
        with readiness.available():
            readiness.migrate()
            load_catalog()
            for size in SIZES:
                grow(size)
                times.append(median_ms())
                print(
                    f"{size} questions: median {times[-1]:.0f} ms, load {os.getloadavg()[0]:.1f}", flush=True
                )
    print(f"ratio {times[1] / times[0]:.2f}")


if __name__ == "__main__":
    main()

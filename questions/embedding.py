"""The bank's vectors."""

from django.db.models import Exists, OuterRef

from agents.encoder.protocol import Encoder
from agents.rubric import LANGUAGES
from questions.models import Embedding, RubricVersion

BATCH = 16  # texts: small, so that a live turn never waits long for the encoder


def progress(encoder: Encoder) -> tuple[int, int]:
    """How many published texts have a vector from this encoder, and how many there are."""
    current = RubricVersion.objects.filter(current_of__status="published")
    total = sum(current.filter(languages__contains=[language]).count() for language in LANGUAGES)
    return Embedding.objects.filter(version__in=current, encoder=encoder.name).count(), total


def embed_batch(encoder: Encoder) -> int:
    """Embed a few published rubric versions that lack a vector, and say how many."""
    for language in LANGUAGES:
        embedded = Embedding.objects.filter(version=OuterRef("pk"), language=language, encoder=encoder.name)
        current = RubricVersion.objects.filter(current_of__status="published", languages__contains=[language])
        if versions := list(current.filter(~Exists(embedded))[:BATCH]):
            vectors = encoder.encode([version.text_in(language) for version in versions])
            Embedding.objects.bulk_create(
                [
                    Embedding(version=version, language=language, encoder=encoder.name, vector=vector)
                    for version, vector in zip(versions, vectors, strict=True)
                ],
                ignore_conflicts=True,
            )
            return len(versions)
    return 0

from channels.db import database_sync_to_async
from procrastinate import RetryStrategy
from procrastinate.contrib.django import app

from questions.embedding import embed_batch
from services.encoder import current_encoder


@app.task(name="embed_questions", queue="background", retry=RetryStrategy(max_attempts=5, wait=30))
async def embed_questions() -> None:
    """In batches, so that a stop is prompt and the next run goes on from there."""
    while await database_sync_to_async(lambda: embed_batch(current_encoder()), thread_sensitive=False)():
        pass

from collections.abc import Awaitable, Callable, Sequence

from pydantic import Field

from agents.memory.profile import Standing, WeakPoint, describe, describe_points
from agents.tools.tool import Arguments, Tool


class HistoryQuery(Arguments):
    topic: str = Field("", max_length=80)


def recall_history(
    standings: Callable[[], Awaitable[Sequence[Standing]]],
    weak_points: Callable[[Sequence[str]], Awaitable[Sequence[WeakPoint]]] | None = None,
) -> Tool[HistoryQuery]:
    """Both are already bound to one candidate, so no argument can reach another's."""

    async def run(query: HistoryQuery) -> str:
        found = [each for each in await standings() if query.topic in ("", each.topic)]
        if not found:
            return "No earlier answers."
        points = await weak_points([each.topic for each in found]) if weak_points else ()
        # The points first: a long list of scores is what may be cut short.
        return "\n".join([*describe_points(points), describe(found)])

    return Tool(
        "recall_history", "The candidate's earlier scores and weak points, by topic.", HistoryQuery, run
    )

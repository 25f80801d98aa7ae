"""The admin's pages on interviews. Importing a module registers its page."""

from interviews.admin import (
    accounts,
    anomalies,
    calibration,
    health,
    interviews,
    menu,
    review,
    review_precedents,
)

__all__ = [
    "accounts",
    "anomalies",
    "calibration",
    "health",
    "interviews",
    "menu",
    "review",
    "review_precedents",
]

"""The admin's pages on interviews. Importing a module registers its page."""

from interviews.admin import (  # noqa: F401
    accounts,
    anomalies,
    calibration,
    health,
    interviews,
    menu,
    review,
    review_precedents,
)
from interviews.admin.connection import page  # noqa: F401

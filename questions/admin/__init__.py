"""The bank in the admin. Importing a module registers its pages."""

from questions.admin import questions  # noqa: F401

"""The page on which a person's data is exported or deleted."""

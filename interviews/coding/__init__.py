"""The coding round's editor and its runs in the sandbox."""

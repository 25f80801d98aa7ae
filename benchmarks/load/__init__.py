"""Bounded load on a server of its own, over loopback (docs/figures.md)."""

"""Bounded load on a server of its own, over loopback (docs/performance.md)."""

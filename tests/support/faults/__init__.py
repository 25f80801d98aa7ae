"""Interviews on several processes that are killed, frozen and cut off."""

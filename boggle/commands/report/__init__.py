"""Summaries of many boards, and how they are shown."""

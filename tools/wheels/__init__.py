"""Builds a wheel for each platform, on any one machine."""

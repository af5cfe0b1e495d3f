"""Bringing questions in, and looking after them, on screen."""

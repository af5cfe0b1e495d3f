"""Draws the faces and backs of the generated tests."""

"""Quiztopia at the table. Its rules are in `rules.quiztopia`."""

"""Braintopia at the table. Its rules are in `rules.braintopia`."""

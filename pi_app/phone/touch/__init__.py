"""A family's own touch cards, and their sets."""

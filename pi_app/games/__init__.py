"""One package a game, and what they all offer."""

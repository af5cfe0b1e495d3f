"""The screens outside a game. They know a game only as a `Game`."""

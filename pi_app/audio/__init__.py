"""Sound: the tunes, and the output that they are played through."""

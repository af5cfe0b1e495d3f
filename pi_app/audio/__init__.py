"""Sound: the clips, the music, and the output that they are played through."""

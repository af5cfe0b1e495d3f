"""Which text the table can draw, and with which font or picture. It needs no display."""

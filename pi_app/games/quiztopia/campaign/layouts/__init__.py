"""How the campaign is laid out and drawn."""

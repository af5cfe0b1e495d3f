"""The scores of the table's music and sounds, and the tool that renders them. It is not installed."""

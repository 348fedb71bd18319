"""The dungeon's starter art and its first maps."""

"""The engine's stock motions, for any humanoid. docs/motions.md describes them."""

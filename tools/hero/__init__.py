"""The ninja game's hero and his moves. docs/ninja-hero.md describes the modules.

Each garment is its own shell, lofted through a table of cross-sections, with no body underneath.
Trim and eyes are drawings projected on to the shells.
"""

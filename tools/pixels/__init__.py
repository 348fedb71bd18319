"""Makes the pixel art of the examples."""

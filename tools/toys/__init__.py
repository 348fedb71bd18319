"""Makes the platformer's hero, models and tileset."""

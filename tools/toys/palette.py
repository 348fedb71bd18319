"""The toy theatre's colours, as sRGB: in the light, and for the hero in the shade."""
COLORS = {
    "red": ("ef4438", "b92c43"), "orange": ("ff9433", "d0603a"), "yellow": ("ffcf33", "e0962f"),
    "gold": ("f2a516", "b8772c"), "lime": ("8fdc4a", "58a848"), "green": ("4db847", "2f8a4a"),
    "pine": ("2c9460", "1f6a58"), "teal": ("22bfb0", "1a8a98"), "sky": ("7ccdf5", "5a9ad8"),
    "blue": ("3585e8", "2a56b0"), "navy": ("33407f", "262c60"), "violet": ("9468dc", "6a48b0"),
    "pink": ("ff8fae", "d9688f"), "cream": ("fff2d2", "d9c0b0"), "white": ("ffffff", "d0d0ea"),
    "biscuit": ("eab574", "c08a60"), "toffee": ("d6924f", "a86a44"), "wood": ("a8652f", "7a4530"),
    "brick": ("e0663a", "a84838"), "steel": ("b4bfd6", "7f88ad"), "plum": ("5b3a6e", "452a58"),
    "ink": ("2b2140", "1d1630"), "skin": ("ffd9b3", "e8a890"), "hair": ("8a4a2c", "63332c"),
}

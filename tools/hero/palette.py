"""The hero's colours, as sRGB: in the light, and in the shade."""

COLORS = {
    "indigo": ("4466c4", "2f3f94"), "crease": ("27357a", "1c2459"), "navy": ("4b5596", "32356e"),
    "ink": ("171628", "100f1e"), "steel": ("9db0d6", "66709f"), "ivory": ("f3e9d2", "b9aab4"),
    "linen": ("b5a68f", "857788"), "red": ("e5382f", "a51f30"), "wine": ("9c1f33", "6a152e"),
    "gold": ("f0b03c", "b8772c"), "amber": ("c2601c", "8a401c"), "skin": ("fbc69a", "cf8f80"),
    "blush": ("d9957e", "b0756e"), "hair": ("eef3f8", "d5dcf0"), "frost": ("a9b8d8", "95a2cc"),
    "white": ("ffffff", "d8d8e8"),
}

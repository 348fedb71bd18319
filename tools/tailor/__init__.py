"""Makes toon characters from lofted shells, and writes them as VRM 1.0."""

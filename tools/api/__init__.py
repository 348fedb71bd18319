"""Reads the public headers: to keep them compatible, and to write the reference."""

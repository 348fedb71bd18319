"""What the makers of figures and motions share: a humanoid, ways to pose it, and glTF output."""

"""Reading and writing the pieces as text."""

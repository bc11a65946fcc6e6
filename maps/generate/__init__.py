"""A seeded city generator. Lengths are metres until the outlines are joined into areas."""

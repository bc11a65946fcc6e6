"""Finding a way through a city full of debris, and following it."""

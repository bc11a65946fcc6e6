"""A match in the browser: as one file, served, or live. The page itself is in `static/`."""

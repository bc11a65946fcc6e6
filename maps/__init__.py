"""Reading, writing and generating cities and scenarios."""

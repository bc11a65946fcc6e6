"""General methods. None knows anything of rescue."""

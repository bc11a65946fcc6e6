"""`check-agent`: a program is played through short situations against the real kernel."""

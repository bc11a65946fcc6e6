"""The agent SDK and the bundled teams. Nothing here can see the true world."""

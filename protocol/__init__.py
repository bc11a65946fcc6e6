"""The contract between the kernel and the agents: messages, the static city and the rules."""

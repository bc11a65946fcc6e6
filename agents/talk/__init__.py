"""How agents talk: the wire form of news, and strategies for passing it on."""

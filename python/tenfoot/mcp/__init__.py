"""`tenfoot-mcp`: a game for a language model to referee or to play, over the Model Context Protocol."""

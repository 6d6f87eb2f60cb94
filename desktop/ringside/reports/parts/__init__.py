"""Charts, portraits and other parts that printed documents are made of."""

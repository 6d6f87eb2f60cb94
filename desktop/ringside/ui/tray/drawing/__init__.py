"""The shapes on the felt, and how they are painted."""

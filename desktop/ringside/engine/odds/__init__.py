"""Exact odds, playouts and balance. Each is another way of answering the real rules' requests for rolls."""

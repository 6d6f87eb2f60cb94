"""Exact odds, playouts, forecasts, balance and opponents."""

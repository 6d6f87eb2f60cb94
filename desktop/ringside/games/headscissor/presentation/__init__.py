"""Headscissor in words, on the table and on paper."""

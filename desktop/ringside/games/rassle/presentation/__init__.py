"""Rassle N Roll in words, on the table and on paper."""

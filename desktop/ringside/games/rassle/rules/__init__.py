"""The rules of Rassle N Roll."""

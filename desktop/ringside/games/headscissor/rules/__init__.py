"""The rules of Headscissor."""

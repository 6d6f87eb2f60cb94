"""Pictures made of parts, of which only those that change are painted again."""

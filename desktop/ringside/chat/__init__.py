"""Reading a chat, and writing for one."""

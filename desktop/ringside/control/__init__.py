"""The open match's controller, and what each viewer may see and do. It knows no Qt."""

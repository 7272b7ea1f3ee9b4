class UserError(Exception):
    """A fault that the user can mend. It is shown as one message, with no traceback."""


def is_lock_error(error: Exception) -> bool:
    """DuckDB has no class for it, and words it differently on Windows."""
    return "Could not set lock" in str(error) or "used by another process" in str(error)

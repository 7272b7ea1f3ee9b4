class UserError(Exception):
    """A fault that the user can mend. It is shown as one message, with no traceback."""

"""Copies rows from a front database or a paged HTTP service into files that any feed can read."""


class ExtractionError(Exception):
    """A fault that the user can put right. The message says how."""

"""Profiles a file (DB5120/T 19.3, 8.1) and drafts its declaration."""

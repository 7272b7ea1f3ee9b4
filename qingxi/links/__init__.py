"""Probes play addresses. What the results mean for a resource is decided in SQL."""

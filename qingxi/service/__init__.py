"""The HTTP service: crawler intake and the review page. It writes files and never opens the warehouse."""

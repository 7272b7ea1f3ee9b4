"""The schema of everything that users declare. Each domain adds a module with its `FEEDS` and `Rules`."""

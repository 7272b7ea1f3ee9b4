"""One module for each subcommand of `qingxi`."""

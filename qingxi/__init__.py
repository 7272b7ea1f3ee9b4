"""Python parts of qingxi: reading files, drawing reports and serving. The cleaning rules are SQL."""

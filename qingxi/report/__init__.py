"""The quality report and a terminal's trace, each one HTML file with no scripts and no links out."""

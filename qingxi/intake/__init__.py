"""Lists, hashes, decodes and unpacks files into lines of text. SQL does the rest."""

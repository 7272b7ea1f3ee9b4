macros:
  - name: regex_matches
    description: Whether `pattern`, a Jinja string, matches anywhere in `x`.
  - name: default__regex_matches
    description: DuckDB's `regex_matches`.
  - name: has_shape
    description: Whether all of `x` fits `shape`, in which `?` is any character and `[0-9]` a class. Quicker than a regex.
  - name: default__has_shape
    description: DuckDB's `has_shape`.
  - name: regex_replace
    description: Replaces every match. `replacement` is a Jinja string in which `$1` is the first group.
  - name: default__regex_replace
    description: DuckDB's `regex_replace`.
  - name: regex_parts
    description: A struct of the first match's groups under `names`. A group that did not match is empty text.
  - name: default__regex_parts
    description: DuckDB's `regex_parts`.
  - name: regex_extract
    description: One group of the first match, or null if it is empty or nothing matches.
  - name: regex_extract_all
    description: A list of one group of every match.
  - name: regex_rewrite
    description: Applies a Jinja list of (pattern, replacement) pairs in order.
  - name: regex_literal
    description: A pattern as a literal that means the same to every engine.
  - name: default__regex_literal
    description: DuckDB's `regex_literal`.

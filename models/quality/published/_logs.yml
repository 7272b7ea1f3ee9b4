models:
  - name: run_log
    description: One row for each build that reached intake, whether it published or not.
    columns:
      - &build_id {name: build_id, description: "The build, counted from 1."}
      - {name: started_at, description: "When its intake began, in local time."}
      - {name: published_at, description: "When it published, if it did."}
      - &operator {name: operator, description: "`QINGXI_OPERATOR`, or else the system's user."}
      - name: outcome
        description: "`published`; `refused` (by intake); or `not published` (a later step failed, or it was killed)."
      - {name: problem, description: Why intake refused it.}
      - {name: files_loaded, description: The new files and sheets that it read.}
      - {name: lines_loaded, description: Their lines that are not blank.}
      - {name: rows_read, description: The rows of those files that are still in force.}
      - &rows_kept {name: rows_kept, description: Those of them that are now kept.}
      - &rows_merged {name: rows_merged, description: Those that are now merged into another.}
      - &rows_rejected {name: rows_rejected, description: Those that are now rejected.}
      - {name: settings, description: "The feeds, the vars and any removal, as JSON."}
      - {name: invocation_id, description: "dbt's id for the run, as in its own log."}

  - name: file_log
    description: One row for each time that a build met a new or touched file, or removed one.
    columns:
      - *build_id
      - {name: seen_at, description: "When the build's intake began, in local time."}
      - *operator
      - {name: feed, description: The feed that matched the file.}
      - {name: source_file, description: The file's path.}
      - {name: file_hash, description: The SHA-256 of its content.}
      - {name: size_bytes, description: Its size.}
      - {name: line_count, description: "Its lines that are not blank, if this build read it."}
      - name: outcome
        description: >-
          `loaded`, `already loaded`, `replaced`, `removed`, `trimmed`, `skipped as removed`, `unreadable` or
          `not published`. docs/operating.md explains each.
      - {name: rows_read, description: "Its rows, while it is in force."}
      - *rows_kept
      - *rows_merged
      - *rows_rejected

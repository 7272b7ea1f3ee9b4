sources:
  - name: qingxi
    description: The tables that intake writes itself, in `intake_deliveries`.
    schema: "{{ target.schema }}_qingxi_store"
    tables:
      - name: archive
        description: One row for each line of each delivery, decoded. History is cleaned again from here.
        columns:
          - {name: file_id, description: The delivery.}
          - {name: line, description: "The line, as an editor or a spreadsheet numbers it."}
          - {name: text, description: "The line's text. Formats with cells are joined by tabs, and quoted as in CSV."}
          - {name: fault, description: "The rule that rejects the line, if it is too long or is not JSON."}
      - name: builds
        description: One row for each build that reached intake, published or not.
        columns:
          - {name: build_id, description: Counts up from 1.}
          - {name: invocation_id, description: dbt's id for the run.}
          - {name: format_version, description: The stored format that the build wrote.}
          - {name: started_at, description: "When intake began, in UTC."}
          - {name: operator, description: "`QINGXI_OPERATOR`, or else the system's user."}
          - {name: settings, description: "The feeds and vars, as JSON."}
          - {name: drops_samples, description: Whether the build replaces the samples with a user's feeds.}
          - {name: problem, description: "What stopped intake, if anything."}
      - name: sightings
        description: One row for each time that a build met a file that was new or had been touched.
        columns:
          - {name: build_id, description: The build.}
          - {name: feed, description: The feed that matched the file.}
          - {name: name, description: The file's path.}
          - {name: size, description: Its bytes.}
          - {name: stamp, description: "Its size, times and inode. While they stand, it is not hashed again."}
          - {name: sha256, description: The hash of its content.}
          - {name: file_id, description: "The delivery that it became, if it was loaded."}
          - {name: line_count, description: Its lines that are not blank.}
          - {name: outcome, description: "What the build did with it, as in `file_log`."}
      - name: removals
        description: One row for each build that carried out `qingxi remove`. The last one published is in force.
        columns:
          - {name: build_id, description: The build.}
          - {name: request, description: "What it was asked to remove, as JSON."}
          - {name: marks, description: "The hashes and days that each feed must keep out from then on, as JSON."}
      - name: removed_lines
        description: The lines that `qingxi remove --before` took out of files that may be written anew.
        columns:
          - {name: hash_set, description: "The removal's build and the feed, which the marks in `removals` name."}
          - {name: line_hash, description: 64 bits of the MD5 of the line's text.}

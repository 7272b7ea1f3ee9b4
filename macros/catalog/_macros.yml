macros:
  - {name: catalog_fields, description: "The fields of `titles` or `resources`, as the specification names them."}
  - {name: catalog_kinds, description: The catalogue's kinds of feed.}
  - {name: catalog_defaults, description: The defaults of the catalogue's vars.}
  - {name: catalog_models, description: "The catalogue's seeds, stores and ledger models, by role."}
  - {name: catalog_implicit_feeds, description: The feeds that read what `qingxi serve` and `qingxi check-links` write.}
  - {name: max_episodes, description: The highest episode number that is believed.}

  - name: with_addresses
    description: A relation with `url` and `infohash`, with thunder links unwrapped, the infohash in lower-case hex and an
      unreadable one of either null. Adds `host`, `url_key` (the canonical URL) and `address_keys` (every key that identifies
      the row, best first).
  - {name: unwrap_thunder, description: "The address inside a thunder link, or null if it is damaged. Other links pass."}
  - {name: url_parts, description: "A struct of scheme, login, host, port, path, query and fragment, all empty for a non-URL."}
  - {name: host_of, description: The lower-case host of a URL or of a bare host name.}
  - {name: canonical_url, description: "From `url_parts`, the text that spellings of one URL share. For comparing, not for playing."}
  - {name: plain_escapes, description: A path or query with its percent escapes in one form.}
  - {name: parse_infohash, description: "The first infohash of `infohashes_in`, or null."}
  - {name: infohashes_in, description: "The hex infohashes of a magnet link, or of a bare hash in hex or base32."}
  - {name: base32_to_hex, description: The 40 hex digits of 32 lower-case base32 characters.}

  - {name: folded, description: "A relation with the named columns in simplified characters, half width and lower case."}
  - {name: letters_of, description: Text without spaces and punctuation.}
  - {name: title_key, description: "What spellings of one name share, from folded text. 第二季 counts as 2 and 第一季 as nothing."}
  - {name: numeral_pattern, description: A regex for a number in digits or Chinese numerals.}
  - {name: one_line, description: "`clean_text`, with each run of white space made one space."}
  - {name: split_names, description: "The list of names in a text with any usual separator, without placeholders such as 暂无."}
  - {name: unless_placeholder, description: "The text, or null if all of it is a placeholder."}
  - {name: unlisted, description: "A list as Python or JSON prints it, without its brackets and quotes."}
  - {name: slashed, description: "`split_names` joined by slashes, or null."}
  - {name: parse_size, description: "Bytes in a size such as 1.5GB, in powers of 1024. Null if unreadable or zero."}
  - {name: parse_count, description: "A count as sites show it, such as 1,200 or 8.6万."}
  - {name: indented, description: A description with each paragraph tidied and led by two spaces.}
  - {name: new_names, description: "The names whose keys are not yet known, each once, joined by slashes."}
  - {name: site_key, description: What spellings of one cache site share.}
  - {name: title_category, description: "film, series, animation or variety, from a folded channel name."}

  - {name: list_separators, description: "The inside of a regex class: what separates the entries of a list, slashes aside."}
  - {name: list_entries, description: "The entries of a text, split at those and at `more_separators`, each on one line."}
  - {name: keywords_in, description: The keywords that a text lists.}
  - {name: portal_of, description: "The host of a listed portal without www, or null if it has no dot."}

  - name: with_header_units
    description: Staged rows in which each bare number of `measures` and `counts` is followed by the unit that its file's
      header names. `is_reviewed` says that the rows have `corrections`.
  - {name: unit_in, description: "The unit that a header names: its closing note, or a known ending as in size_mb. Null if none."}
  - {name: magnitude_in, description: "The 万 or the like that a count's header names, or null."}
  - {name: magnitude_pattern, description: "A regex for 千, 万, 亿 and the steps between."}

  - {name: release_marker_pattern, description: "A regex for the episode, resolution, source, codec or extension in a release name."}
  - {name: release_tail_pattern, description: A regex for punctuation and words such as 国语中字 after a title.}
  - {name: release_tags_pattern, description: A regex for the bracketed tags and site names that lead a release name.}
  - {name: release_stem, description: A folded release name up to its first marker.}
  - {name: episode_link_pattern, description: A regex for what joins the numbers of a range or list of episodes.}
  - {name: episode_count_pattern, description: "A regex for a count of episodes, such as 全39集."}
  - {name: names_several_episodes, description: Whether a folded release name states a range or a list of episodes.}
  - {name: release_episode, description: "The one episode that a folded release name states, or null."}
  - {name: season_in_words, description: "The season that folded text spells out, as in 第二季 or 2nd season, or null."}
  - {name: season_words_pattern, description: A regex for those words.}
  - {name: season_ordinals, description: "The English ordinals that can stand before `season`, in order."}

  - {name: catalog_files, description: Each file's time settings and `batch`. A kind's batches count from 1 in order of loading.}
  - {name: catalog_part, description: The part that this build's catalogue is stored as.}
  - {name: fullness, description: How many of the fields a row came with.}
  - {name: unreadable_cases, description: The cases for `notes` of fields that had content and were read as null.}
  - {name: has_content, description: Whether raw text is more than white space or a word for null.}
  - {name: gain_notes, description: The notes of the values that a record took from its duplicates.}
  - {name: joined_notes, description: Several columns of `notes` as one.}
  - {name: is_corrected, description: Whether an editor has corrected this field of the row.}
  - {name: fields_struct, description: "A struct of the fields, each put through a format template."}
  - {name: is_on_portal, description: Whether a host of the relation is a listed portal or one of its subdomains.}
  - {name: connected_components, description: "A row (node, component) for each node of an edge list."}
  - {name: with_stable_id, description: "A relation with `origin` and `identity`, with an id that never changes."}
  - {name: with_marks, description: "A relation of records, with `flags` and whether a doubt about it is open (`is_doubted`)."}
  - {name: episode_id, description: "The id of a title's episode, or of the title if the episode is null."}

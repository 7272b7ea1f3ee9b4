models:
  - name: catalog_lists
    description: One row for each row of a keywords, portals, people or cache_sites feed, with that kind's fields cleaned.
    columns:
      - &row_id {name: row_id, description: 'The input row, as its file and line.'}
      - &kind {name: kind, description: The kind of feed.}
      - {name: keywords, description: 'The words that the row lists, each of which sends an item to review.'}
      - {name: portals, description: 'The hosts that the row lists, without www.'}
      - &capacity {name: capacity, description: A site's capacity in bytes.}
      - {name: unread_capacity, description: 'A capacity that cannot be read, with its header''s unit.'}
      - &site {name: site, description: The cache site.}
      - &site_key {name: site_key, description: What spellings of the site share.}
      - &rule {name: rule, description: 'The rule that removes the row, or null if it stays.'}
      - &notes {name: notes, description: 'What happened to the row''s values, for the ledger.'}
      - {name: aliases, description: "A person's other names."}
      - &given_country {name: country, description: "The country."}
      - &given_name {name: name, description: "The name."}
  - name: catalog_reports
    description: One row for each row of a probes, popularity or cache_contents feed, with that kind's fields typed.
    columns:
      - *row_id
      - *kind
      - &url_key {name: url_key, description: The canonical URL.}
      - &address_keys {name: address_keys, description: The infohashes and the canonical URL that identify it.}
      - {name: observed_at, description: 'When the probe or report was made, in local time.'}
      - {name: exact_time, description: 'A probe''s time to the microsecond, to order those of one second.'}
      - {name: digest, description: 'Of the raw row, to break ties whatever the order of rows.'}
      - *rule
      - *notes
      - &given_clicks {name: clicks, description: "The clicks reported."}
      - &given_copy_id {name: copy_id, description: "The cached copy's id."}
      - &given_detail {name: detail, description: "What the probe met."}
      - &given_feed {name: feed, description: "The row's feed."}
      - &given_infohash {name: infohash, description: "The BitTorrent infohash."}
      - &given_line {name: line, description: "The row's line."}
      - &given_outcome {name: outcome, description: "The probe's result."}
      - &given_progress {name: progress, description: "How much of the copy is cached."}
      - &given_progressed_at {name: progressed_at, description: "When the copy last advanced."}
      - &given_rank {name: rank, description: "The rank reported."}
      - {name: resource_id, description: "The resource."}
      - &given_searches {name: searches, description: "The searches reported."}
      - &given_site {name: site, description: "The cache site."}
      - *site_key
      - &given_size {name: size, description: "The copy's size."}
      - &given_source_file {name: source_file, description: "The file's name."}
      - &given_url {name: url, description: "The address."}
  - name: catalog_title_values
    description: One row for each title row, with its fields typed and tidied (3.1 资料内容校验).
    columns:
      - *row_id
      - &item_id {name: item_id, description: 'A digest of the feed and the raw row, which decisions refer to.'}
      - &batch {name: batch, description: 'The build that loaded the row, counted from 1 for each kind.'}
      - {name: crawled, description: The fields before cleaning.}
      - {name: exact_rating, description: The rating before rounding.}
      - {name: is_date_reduced, description: Whether only the year of the date could be read.}
  - name: catalog_people
    description: One row for each name or alias in the people feeds.
    columns:
      - {name: person_key, description: The folded spelling.}
      - {name: full_name, description: 'What it is completed to, if it is one person''s alias.'}
      - {name: country, description: 'The person''s country, if only one is given.'}
  - name: catalog_title_rows
    description: One row for each title row, with names completed and junk marked (3.1 屏蔽资料垃圾数据).
    columns:
      - *row_id
      - *item_id
      - *batch
      - *rule
      - &is_portal {name: is_portal, description: Whether it comes from a listed portal.}
      - &fullness {name: fullness, description: How many fields the row came with.}
      - &precedence {name: precedence, description: The order in which duplicates stay. The lowest wins.}
      - *notes
      - &given_actors {name: actors, description: "The leading actors."}
      - &given_approved_reasons {name: approved_reasons, description: "The doubts that an editor has settled."}
      - &given_author {name: author, description: "The writer."}
      - &given_avg_marks {name: avg_marks, description: "The rating."}
      - &given_capture_site {name: capture_site, description: "The site that was crawled."}
      - &given_channel {name: channel, description: "The crawler's section, such as films or series."}
      - &given_children_count {name: children_count, description: "The number of episodes."}
      - &given_comments {name: comments, description: "A review."}
      - &given_content_type {name: content_type, description: "The genre."}
      - &given_corrections {name: corrections, description: "An editor's changes to the row."}
      - *given_country
      - &given_decision {name: decision, description: "An editor's decision on the row."}
      - &given_description {name: description, description: "The plot."}
      - &given_directors {name: directors, description: "The directors."}
      - *given_feed
      - &given_file_id {name: file_id, description: "The row's file."}
      - &given_hposter {name: hposter, description: "The landscape poster."}
      - &given_is_hot {name: is_hot, description: "Whether the crawler marks it as popular."}
      - &given_label {name: label, description: "Other names."}
      - &given_language {name: language, description: "The language."}
      - *given_line
      - &given_movietype {name: movietype, description: "The type of film or programme."}
      - *given_name
      - &given_playdate {name: playdate, description: "The release date."}
      - *given_source_file
      - &given_span {name: span, description: "The running time."}
      - &given_tag {name: tag, description: "The tags."}
      - &given_tv_host {name: tv_host, description: "The host."}
      - &given_tv_name {name: tv_name, description: "The station."}
      - &given_vposter {name: vposter, description: "The portrait poster."}
  - name: catalog_resource_rows
    description: One row for each resource row, with its fields typed and junk marked (3.1 屏蔽资源垃圾数据).
    columns:
      - *row_id
      - *item_id
      - *batch
      - *url_key
      - *address_keys
      - *rule
      - *fullness
      - *notes
      - *given_approved_reasons
      - &given_cnt_size {name: cnt_size, description: "The size."}
      - *given_corrections
      - &given_data_rate {name: data_rate, description: "The bit rate."}
      - *given_decision
      - &given_duration {name: duration, description: "The running time."}
      - *given_feed
      - *given_file_id
      - &given_format {name: format, description: "The file format."}
      - &given_host {name: host, description: "The address's host."}
      - *given_infohash
      - *given_language
      - *given_line
      - *given_name
      - &given_protocol {name: protocol, description: "The protocol."}
      - &given_quality {name: quality, description: "The picture quality."}
      - *given_source_file
      - *given_url
  - name: catalog_title_keys
    description: One row for each title row that is not junk, with what it is compared by.
    columns:
      - *row_id
      - *batch
      - {name: name_key, description: The `title_key` of the name.}
      - {name: alias_keys, description: 'That of each alias, in order.'}
      - {name: director_keys, description: The folded names of the directors.}
      - &year {name: year, description: The year of release.}
      - {name: category, description: '`film`, `series`, `animation` or `variety`, from the channel.'}
      - &form {name: form, description: '`film`, `serial`, or null if unknown.'}
  - name: catalog_title_signatures
    description: One row for each title row that is not junk, with linked names and directors under one label each.
    columns:
      - *row_id
      - *batch
      - {name: family, description: Shared by rows whose names or aliases are linked.}
      - {name: crew, description: Shared by a family's rows that have a director in common. Null without directors.}
      - *year
      - *form
  - name: catalog_title_matches
    description: One row for each title row that is not junk, with the title that it belongs to (3.1 资料去重).
    columns:
      - *row_id
      - &kept_row_id {name: kept_row_id, description: 'The row that this one is merged into, or repeats.'}
      - *rule
      - *form
      - {name: is_ambiguous, description: Whether the title fits several others.}
      - {name: earlier_year, description: The year of the title that this may be a re-release of.}
  - name: catalog_title_records
    description: 'One row for each title: the row that stays, with what it gains from duplicates and its inferred country.'
    columns:
      - *row_id
      - *item_id
      - *notes
      - {name: binding_keys, description: The keys of every name that resources can bind by.}
      - {name: identity, description: What a new id is derived from.}
      - *given_actors
      - *given_approved_reasons
      - *given_author
      - *given_avg_marks
      - &given_batch {name: batch, description: "The build that loaded the row."}
      - *given_capture_site
      - {name: category, description: "Film, series, animation or variety."}
      - *given_channel
      - *given_children_count
      - *given_comments
      - *given_content_type
      - *given_corrections
      - *given_country
      - *given_decision
      - *given_description
      - *given_directors
      - {name: earlier_year, description: "The year of an earlier title with this name and director."}
      - *given_feed
      - *given_file_id
      - {name: form, description: "Whether the title stands alone or has episodes."}
      - *given_hposter
      - {name: is_ambiguous, description: "Whether the row could belong to several titles."}
      - *given_is_hot
      - {name: is_portal, description: "Whether it comes from a listed portal."}
      - *given_label
      - *given_language
      - *given_line
      - *given_movietype
      - *given_name
      - *given_playdate
      - *given_source_file
      - *given_span
      - *given_tag
      - *given_tv_host
      - *given_tv_name
      - *given_vposter
      - {name: year, description: "The year of release."}
  - name: catalog_resource_matches
    description: One row for each resource row that repeats an address (3.1 资源去重).
    columns:
      - *row_id
      - *precedence
      - {name: rule, description: '`resource_duplicate` within a batch, `resource_known` across batches.'}
      - *kept_row_id
      - {name: is_bridge, description: Whether it repeats two different resources.}
  - name: catalog_resource_records
    description: One row for each resource that is stored, with what it gains from duplicates.
    columns:
      - *row_id
      - *item_id
      - *address_keys
      - {name: other_keys, description: The address keys of its duplicates.}
      - {name: known_row_id, description: The stored resource that this one repeats.}
      - *is_portal
      - *notes
      - *given_approved_reasons
      - *given_batch
      - *given_cnt_size
      - *given_corrections
      - *given_data_rate
      - *given_decision
      - *given_duration
      - *given_feed
      - *given_file_id
      - *given_format
      - *given_host
      - *given_infohash
      - *given_language
      - *given_line
      - *given_name
      - *given_protocol
      - *given_quality
      - *given_source_file
      - *given_url
      - &given_url_key {name: url_key, description: "The address in its canonical form."}
  - name: catalog_release_names
    description: One row for each distinct resource name, taken apart.
    columns:
      - &name {name: name, description: The name as first stored.}
      - {name: marked_season, description: The number in S02.}
      - {name: season, description: 'That, or the season in words if it is later.'}
      - &wording {name: wording, description: 'A release name''s stem, leading tags and season.'}
      - {name: year, description: The last year in the name.}
      - &episode {name: episode, description: The episode's number.}
      - {name: is_serial, description: Whether the name speaks of episodes.}
  - name: catalog_release_readings
    description: One row for each way to read a release name as a title's name.
    columns:
      - *wording
      - {name: preference, description: The lowest that names a title is taken.}
      - {name: bare_episode, description: A trailing number that this reading takes as an episode.}
      - {name: binding_key, description: The `title_key` to look for.}
  - name: catalog_bindings
    description: One row for each resource name that fits a title (3.1 绑定入库).
    columns:
      - *name
      - {name: title_row_id, description: The title that it binds to.}
      - *episode
      - {name: rule, description: 'Why it stays unbound, or null.'}
  - name: catalog_keyword_hits
    description: One row for each record and keyword in it (3.1 合法性校验).
    columns:
      - *row_id
      - {name: keyword, description: The keyword as listed.}
  - name: catalog_link_health
    description: One row for each probed link (3.1 资源有效性校验).
    columns:
      - *url_key
      - {name: probed_at, description: 'When the link was last probed, in local time.'}
      - {name: failures, description: Failed probes since the last success.}
      - {name: is_dead, description: Whether they have reached `dead_after_failures`.}
      - {name: is_private, description: Whether the last conclusive probe was refused.}
  - name: catalog_doubts
    description: One row for each record and reason to review it.
    columns:
      - *row_id
      - &rule_2 {name: rule, description: Why it is in review.}
      - &detail {name: detail, description: 'What the rule found, such as the keyword or the missing field.'}
      - {name: is_open, description: Whether no approval covers it.}
  - name: catalog_marks
    description: One row for each change or flag on a stored title or resource.
    columns:
      - *row_id
      - &rule_3 {name: rule, description: The rule that applied.}
      - &field {name: field, description: The field concerned.}
      - &old_value {name: old_value, description: Its value before.}
      - &new_value {name: new_value, description: Its value after.}
  - name: catalog_review_items
    description: The catalogue's rows of `review_queue`.
    columns:
      - &part_id {name: part_id, description: The part that is published and retired as one.}
      - *item_id
      - *kind
      - {name: label, description: A short name for the item.}
      - *rule_2
      - *detail
      - {name: record, description: 'The fields that an editor sees and may correct, as JSON.'}
      - {name: feed, description: The feed of the row that this came from.}
      - {name: source_file, description: Its file.}
      - {name: source_line, description: Its line.}
  - name: catalog_sites
    description: One row for each listed cache site.
    columns:
      - *site_key
      - *site
      - *capacity
  - name: catalog_located_reports
    description: The usable popularity and cache rows, each with the resource that it names.
    columns:
      - *row_id
      - &resource_id {name: resource_id, description: 'The resource''s id, which never changes.'}
      - &content {name: content, description: 'The resource''s id or, for what the catalogue lacks, its address.'}
      - {name: resource_size, description: The resource's size in bytes.}
      - &is_cleared {name: is_cleared, description: Whether the resource and its title are approved.}
      - {name: is_withdrawn, description: 'Whether the resource is blocked or dead, or its title blocked.'}
      - {name: address_keys, description: "The keys that identify the resource."}
      - *given_clicks
      - *given_copy_id
      - *given_detail
      - {name: digest, description: "A hash of the row's text."}
      - {name: exact_time, description: "The probe's time, with its fraction of a second."}
      - *given_feed
      - *given_infohash
      - {name: kind, description: "The kind of feed."}
      - *given_line
      - {name: notes, description: "What happened to the row's values."}
      - {name: observed_at, description: "When the report was made, or else loaded."}
      - *given_outcome
      - *given_progress
      - *given_progressed_at
      - *given_rank
      - {name: rule, description: "The rule that removes the row, if any."}
      - *given_searches
      - {name: site, description: 'The cache site, as `cache_sites` spells it if it is listed there.'}
      - *site_key
      - *given_size
      - *given_source_file
      - *given_url
      - *given_url_key
  - name: catalog_heat
    description: One row for each content that a popularity feed names (3.1 资源发布规则).
    columns:
      - *content
      - *resource_id
      - *is_cleared
      - &heat {name: heat, description: 'Clicks, searches and rank as one number.'}
      - &heat_level {name: heat_level, description: '`high`, `normal` or `low`.'}
      - {name: local_site, description: The site with most of its clicks.}
  - name: catalog_copies
    description: One row for each cached copy, judged before room is considered (3.1 缓存优化规则 1 and 2).
    columns:
      - *site
      - *content
      - *resource_id
      - {name: copy_id, description: The site's own name for the copy.}
      - {name: progress, description: 'How much of the copy is cached, in percent.'}
      - *heat
      - *heat_level
      - {name: action, description: '`add`, `keep`, `replace`, `delete` or `evict`.'}
      - {name: rule, description: 'The reason for the action, if any.'}
  - name: catalog_entries
    description: The catalogue's ledger entries.
    columns:
      - *part_id
      - &file_id {name: file_id, description: The row's file.}
      - {name: line, description: The row's line in its file.}
      - *rule_3
      - *field
      - *old_value
      - *new_value
      - {name: raw, description: Always null. The ledger takes a rejected row's text from the archive.}
  - name: catalog_fates
    description: One row for each file, with the rows that stay.
    columns:
      - *part_id
      - *file_id
      - {name: rows_kept, description: The file's rows that stay.}
      - {name: rows_merged, description: 'Always 0, as each merge has an entry.'}
      - {name: units_per_row, description: Always 1.}

models:
  - name: catalog_titles
    description: One row for each title, and one for each episode of a series, which repeats the series' values.
    columns:
      - &title_id {name: title_id, description: 'The title''s id, which never changes. An episode''s is its series'' id, a dash and its number.'}
      - {name: parent_id, description: 'For an episode, its series.'}
      - &episode {name: episode, description: The episode's number.}
      - &name {name: name, description: The name as first stored.}
      - &aliases {name: aliases, description: 'Other names, joined by slashes.'}
      - &category {name: category, description: '`film`, `series`, `animation` or `variety`, from the channel.'}
      - &year {name: year, description: The year of release.}
      - &released_on {name: released_on, description: 'The release date as far as it is known: `2018`, `2018-07` or `2018-07-05`.'}
      - &directors {name: directors, description: 'Directors, joined by slashes.'}
      - &actors {name: actors, description: 'Actors, joined by slashes.'}
      - &author {name: author, description: 'Authors or screenwriters, joined by slashes.'}
      - &tv_host {name: tv_host, description: 'Hosts, joined by slashes.'}
      - &tv_name {name: tv_name, description: The station.}
      - &country {name: country, description: 'Countries or regions, joined by slashes. An inferred one is flagged `title_country_inferred`.'}
      - &language {name: language, description: 'The language, as crawled.'}
      - &rating {name: rating, description: 'The true rating from 0 to 10, with one decimal.'}
      - &display_rating {name: display_rating, description: 'The rating, raised to `display_rating_floor` if that is set.'}
      - &duration_seconds {name: duration_seconds, description: Playing time.}
      - &episode_count {name: episode_count, description: The highest CHILDREN_COUNT crawled.}
      - &description {name: description, description: The plot. Each paragraph starts with two spaces.}
      - &comments {name: comments, description: 'Reviews, as crawled.'}
      - &tags {name: tags, description: 'Tags, joined by slashes.'}
      - &genres {name: genres, description: 'CONTENT_TYPE, joined by slashes.'}
      - &movietype {name: movietype, description: 'The class of programme, as crawled.'}
      - &channel {name: channel, description: 'The channel, as crawled.'}
      - &is_hot {name: is_hot, description: Whether the source features it.}
      - &hposter {name: hposter, description: The landscape poster.}
      - &vposter {name: vposter, description: The portrait poster.}
      - &capture_site {name: capture_site, description: Where it was crawled.}
      - &status {name: status, description: '`approved`, `review`, `blocked` or, for a resource, `dead`.'}
      - &flags {name: flags, description: The rules that marked or changed it.}
      - &feed {name: feed, description: The feed of the row that this came from.}
      - &source_file {name: source_file, description: Its file.}
      - &source_line {name: source_line, description: Its line.}
  - name: catalog_resources
    description: One row for each resource.
    columns:
      - &resource_id {name: resource_id, description: 'The resource''s id, which never changes.'}
      - *name
      - &url {name: url, description: 'The address as crawled, with a thunder link unwrapped.'}
      - &infohash {name: infohash, description: The BitTorrent infohash in lower-case hex.}
      - &title_id_2 {name: title_id, description: 'The title or episode that it is bound to, or null.'}
      - *episode
      - *status
      - &title_status {name: title_status, description: The status of the title that it is bound to.}
      - &protocol {name: protocol, description: 'The protocol, as crawled.'}
      - &format {name: format, description: 'The file format, as crawled.'}
      - *language
      - &size_bytes {name: size_bytes, description: The size of the whole file.}
      - &quality {name: quality, description: 'The picture quality, as crawled.'}
      - &data_rate {name: data_rate, description: 'The bit rate, as crawled.'}
      - *duration_seconds
      - &is_portal {name: is_portal, description: Whether it comes from a listed portal.}
      - &probed_at {name: probed_at, description: 'When the link was last probed, in local time.'}
      - *flags
      - *feed
      - *source_file
      - *source_line
  - name: catalog_distribution
    description: One row for each site and approved resource that it holds once the plan is carried out.
    columns:
      - &site {name: site, description: The cache site.}
      - *resource_id
      - &heat {name: heat, description: 'Clicks, searches and rank as one number.'}
      - &heat_level {name: heat_level, description: '`high`, `normal` or `low`.'}
      - *size_bytes
      - &action {name: action, description: '`add`, `keep`, `replace`, `delete` or `evict`.'}
      - *flags
      - *feed
      - *source_file
      - *source_line
  - name: catalog_cache_actions
    description: One row for each cached copy, with what to do with it.
    columns:
      - *site
      - *resource_id
      - &copy_id {name: copy_id, description: The site's own name for the copy.}
      - *url
      - *infohash
      - *action
      - &rule {name: rule, description: 'The reason for the action, if any.'}
      - *size_bytes
      - &progress {name: progress, description: 'How much of the copy is cached, in percent.'}
      - *heat
      - *heat_level
      - *feed
      - *source_file
      - *source_line
      - *flags
  - name: catalog_title_store
    description: The titles behind `catalog_titles`, without episode rows.
    columns:
      - &part_id {name: part_id, description: The part that is published and retired as one.}
      - &row_id {name: row_id, description: 'The input row, as its file and line.'}
      - &origin {name: origin, description: 'What the next build recognises the record by, to give it the same id.'}
      - *title_id
      - *name
      - *aliases
      - *category
      - *year
      - *released_on
      - *directors
      - *actors
      - *author
      - *tv_host
      - *tv_name
      - *country
      - *language
      - *rating
      - *display_rating
      - *duration_seconds
      - *episode_count
      - *description
      - *comments
      - *tags
      - *genres
      - *movietype
      - *channel
      - *is_hot
      - *hposter
      - *vposter
      - *capture_site
      - *status
      - *flags
      - *feed
      - *source_file
      - *source_line
      - {name: episodes, description: The numbers of its episodes.}
  - name: catalog_resource_store
    description: The rows behind `catalog_resources`.
    columns: [*part_id, *row_id, *origin, *resource_id, *name, *url, *infohash, *title_id_2, *episode, *status,
      *title_status, *protocol, *format, *language, *size_bytes, *quality, *data_rate,
      *duration_seconds, *is_portal, *probed_at, *flags, *feed, *source_file, *source_line]
  - name: catalog_plan_store
    description: One row for each cached copy and each planned one (3.1 资源发布规则, 缓存优化规则 3).
    columns:
      - *part_id
      - *row_id
      - {name: is_cleared, description: Whether the resource and its title are approved.}
      - *site
      - *resource_id
      - *copy_id
      - *url
      - *infohash
      - *action
      - *rule
      - *size_bytes
      - *progress
      - *heat
      - *heat_level
      - *feed
      - *source_file
      - *source_line

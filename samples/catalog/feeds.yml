# Made-up titles, people and sites.
feeds:
  sample_titles: {kind: titles, files: titles.csv}
  sample_resources: {kind: resources, files: resources.csv}
  sample_keywords: {kind: keywords, files: keywords.csv}
  sample_portals: {kind: portals, files: portals.csv}
  sample_people: {kind: people, files: people.csv}
  sample_probes: {kind: probes, files: probes.csv}
  sample_popularity: {kind: popularity, files: popularity.csv}
  sample_cache_sites: {kind: cache_sites, files: cache_sites.csv}
  sample_cache_contents: {kind: cache_contents, files: cache_contents.csv}
  sample_existing_titles: {kind: titles, files: existing_titles.csv, existing: true}
  sample_existing_resources: {kind: resources, files: existing_resources.csv, existing: true}
  # An item's id is a digest of its feed and its row, so editing those rows in titles.csv undoes these decisions.
  sample_decisions: {kind: decisions, files: decisions.csv}

analyses:
  - name: why_did_my_rating_drop
    description: A channel's live hours before and after cleaning on each day, and what each rule took. The var `channel` names it.
  - name: prime_time_ratings
    description: Each channel's rating and share from 19:00 to 22:00.
  - name: most_watched_series
    description: Series by hours watched, over all behaviours and episodes.
  - name: worst_files
    description: The files that lost the most rows, each with its commonest cause.

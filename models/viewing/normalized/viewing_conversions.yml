models:
  - name: viewing_channel_spellings
    description: One row for each spelling in the logs or the users' directory, with what the `channels` seed makes of it.
    columns:
      - {name: spelling, description: "A channel's name, number or code, as received."}
      - {name: exact_form, description: "The spelling without case, width and spaces."}
      - {name: folded_form, description: "The same, also without separators and an HD suffix."}
      - {name: own_code, description: "The Annex A code, if the spelling is one."}
      - {name: channel_id, description: "The seeded channel's folded name, or else the spelling's code or folded form."}
      - {name: seed_name, description: "The channel's name in the seed, if it is there."}
      - {name: seed_code, description: "The channel's code in the seed, if it has one."}

  - name: viewing_channel_listings
    description: >
      One row for each row of the users' channel directory. The row is about the seeded channel that its code, its name
      or its spelling names, in that order, or else about a channel of the users' own.
    columns:
      - {name: channel_id, description: "The channel that the row is about."}
      - name: channel_code
        description: The row's own code, or else the one that the other rows agree on, or else the seed's.
      - {name: given_code, description: "The row's own code, if it has Annex A's form."}
      - {name: given_name, description: "The name that the row gives the channel, if it gives one."}
      - {name: seed_name, description: "The channel's name in the seed, if it is there."}
      - {name: listed_name, description: "The row's name, or else its spelling."}
      - {name: handles, description: "The forms by which spellings in the logs find this row."}

  - name: viewing_channels
    description: >
      Clause 6.1.6.2. One row for each channel spelling in the logs. The users' directory wins over the seed, except
      where its rows contradict each other.
    columns:
      - {name: channel, description: "The name, number or code as received."}
      - name: channel_key
        description: The same for all spellings of one channel. It is the code if there is one, or else a folded name.
      - {name: channel_code, description: "The Annex A code, if it is known."}
      - {name: channel_name, description: "The directory's or the seed's name, or else the value as received."}
      - name: channel_flag
        description: "`channel_unresolved` for an unknown channel, `channel_without_code` for a known one with no code."
      - {name: is_radio, description: "Whether the name or the code is a radio station's."}

  - name: viewing_programs
    description: Clause 6.1.6.4. One row for each programme name in the logs.
    columns:
      - {name: received, description: "The name as received."}
      - name: program
        description: The one form, such as `庆余年 第2季 第5集`. Null for a placeholder, and as received if unresolved.
      - {name: series, description: "The title without its season and episode."}
      - {name: season, description: "The season's number, if the name gives it."}
      - {name: episode, description: "The episode's number, if the name gives it."}
      - {name: program_flag, description: "`program_unresolved` if the name is garbled or has no title."}

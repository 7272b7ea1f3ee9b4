seeds:
  - name: channels
    description: >
      The national and satellite channels, one row each. The names and spellings are model-labelled, and the four
      codes are those printed in Annex A of GY/T 418. Add channels and codes with a feed of `kind: channels`.
    config:
      column_types: {channel_name: string, channel_code: string, spellings: string}
    columns:
      - name: channel_name
        description: The name that records carry.
      - name: channel_code
        description: The Annex A code, where the standard prints it.
      - name: spellings
        description: >
          Other names, former ones too, separated by `|`. Those that `channel_fold` and `channel_lookup` already
          equate, such as 中央1台 and cctv1 HD, are not listed.

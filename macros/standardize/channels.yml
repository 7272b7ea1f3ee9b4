macros:
  - name: annex_a_code
    description: The channel code in `x` if it has one of the two forms of Annex A of GY/T 418, and otherwise null.
  - name: channel_code_parts
    description: >
      Select-list items with the parts of an Annex A code: `is_pay_channel`, `broadcaster_licence`, `broadcaster_type`,
      `broadcaster_level`, `pay_coverage`, `province_number`, `broadcaster_number` and `channel_number`.
  - name: channel_fold
    description: A channel's name without case, width, separators, or a suffix such as HD, 高清 or (付费).
  - name: channel_lookup
    description: A looser form of a folded name, used only to find it in the `channels` seed. 中央1台 becomes cctv1.

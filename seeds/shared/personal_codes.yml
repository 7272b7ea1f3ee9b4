seeds:
  - name: personal_codes
    description: >
      One row for each spelling of a sex (GB/T 2261.1), marital status (GB/T 2261.2) or ethnic group (GB/T 3304).
      Codes and official names are the standards', as public code tables give them; the other spellings are ours.
    config:
      column_types: {spelling: string, code: string}
      # Off when only viewing runs.
      enabled: >-
        {{ (not var('feeds', none) or var('remove', none) is not none or var('feeds') is mapping and var('feeds').values()
        | map(attribute='kind', default='viewing') | reject('in', ['viewing', 'channels', 'incidents']) | list | length > 0) | as_bool }}
    columns:
      - {name: code_list, description: "`sex`, `marital_status` or `ethnic_group`."}
      - {name: spelling, description: "A code, name or short form, in upper case."}
      - {name: code, description: The national code.}

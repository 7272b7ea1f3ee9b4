{{ qingxi.checked_table('sample_grants') }}

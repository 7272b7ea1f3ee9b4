{{ qingxi.stored_table('sample_grants') }}

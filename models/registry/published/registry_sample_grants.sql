{{ qingxi.published_table('sample_grants') }}

{{ qingxi.published_table('organizations') }}

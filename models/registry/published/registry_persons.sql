{{ qingxi.published_table('persons') }}

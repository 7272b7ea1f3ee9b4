{{ qingxi.stored_table('persons') }}

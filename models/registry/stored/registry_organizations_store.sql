{{ qingxi.stored_table('organizations') }}

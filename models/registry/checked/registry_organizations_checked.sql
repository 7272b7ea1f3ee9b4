{{ qingxi.checked_table('organizations') }}

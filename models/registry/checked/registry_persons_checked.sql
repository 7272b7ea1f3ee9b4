{{ qingxi.checked_table('persons') }}

select file_id, line, text, fault from {{ source('qingxi', 'archive') }}

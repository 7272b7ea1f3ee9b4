{% do qingxi.as_store('water') %}

-- Clause 7.1 a. Equal content under several names is one file.
with listed as (

    select
        *,
        cast(size as bigint) as size_bytes,
        lower(regexp_extract(path, '\.(\w+)$', 1)) as extension,
        case
            when extension in ('jpg', 'jpeg', 'png', 'gif', 'bmp', 'tif', 'tiff', 'webp', 'heic', 'svg') then 'image'
            when extension in ('mp4', 'avi', 'mov', 'mkv', 'flv', 'wmv', 'webm') then 'video'
            when extension in ('mp3', 'wav', 'aac', 'm4a', 'amr', 'flac') then 'audio'
            when extension in ('pdf', 'doc', 'docx', 'xls', 'xlsx', 'ppt', 'pptx', 'wps', 'ofd', 'txt') then 'document'
            when extension in ('dwg', 'dxf') then 'drawing'
        end as media_type
    from {{ qingxi.staged_rows(['water_media']) }}

)

select
    {{ qingxi.water_part('water_media') }} as part_id,
    path,
    media_type as type,
    size_bytes as size,
    {{ qingxi.parse_time('modified_at') }} as modified_at,
    sha256,
    file_id,
    line,
    case
        when fault is not null then fault
        when size_bytes = 0 then 'media_empty'
        when row_number() over (partition by feed, sha256, fault order by path) > 1 then 'water_duplicate'
    end as rule,
    cast(null as text) as rejected_field,
    {{ qingxi.notes([
        ('rule is null and media_type is null', "'media_type_unknown'", 'path', 'path', 'null'),
    ]) }} as notes
from listed

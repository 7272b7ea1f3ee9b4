{% macro with_addresses(relation) -%}
(
    with unwrapped as (
        select
            * replace ({{ qingxi.unwrap_thunder('url') }} as url, {{ qingxi.parse_infohash('infohash') }} as infohash)
        from {{ relation }}
    ),

    split as (
        select
            *,
            {{ qingxi.url_parts('url') }} as url_parts,
            case when url ilike 'magnet:%' or not contains(url, '/') then {{ qingxi.infohashes_in('url') }} end
                as url_hashes
        from unwrapped
    ),

    keyed as (
        select
            * exclude (url_parts) replace (coalesce(infohash, url_hashes[1]) as infohash),
            nullif(rtrim(lower(url_parts.host), '.'), '') as host,
            case
                when url ilike 'ed2k://|file|%' then 'ed2k:' || nullif(lower(split_part(url, '|', 5)), '')
                else {{ qingxi.canonical_url('url_parts') }}
            end as url_key
        from split
    )

    select
        * exclude (url_hashes) replace (case when url_key is not null or len(url_hashes) > 0 then url end as url),
        list_filter([infohash, url_key] || coalesce(list_filter(url_hashes, lambda h: h != infohash), []), lambda k: k != '')
            as address_keys
    from keyed
)
{%- endmacro %}


{# Bytes that are not UTF-8 are usually GBK. They are percent-encoded, which is how their server expects them. #}
{% macro unwrap_thunder(url) -%}
    {%- set payload = "rtrim(url_decode(" ~ url ~ "[11:]), '/=')" -%}
    case
        when {{ url }} ilike 'thunder://%' then nullif(regexp_extract(
            list_transform(
                [try(from_base64({{ payload }} || repeat('=', -length({{ payload }}) & 3)))],
                lambda bytes: coalesce(try(decode(bytes)), replace(cast(bytes as text), '\x', '%'))
            )[1],
            '^AA(.+)ZZ$', 1
        ), '')
        else {{ url }}
    end
{%- endmacro %}


{# A backslash ends the host, as it does in browsers: http://a.example\@portal.example is on a.example. #}
{% macro url_parts(url) -%}
    regexp_extract(
        {{ url }},
        '^([a-zA-Z][a-zA-Z0-9+.-]*)://([^/?#\\]*@)?(\[[0-9a-fA-F:.]+\]|[^/?#\\:\s]*)(:[0-9]*)?([/\\][^?#]*)?(\?[^#]*)?(#.*)?$',
        ['scheme', 'login', 'host', 'port', 'path', 'query', 'fragment']
    )
{%- endmacro %}


{% macro host_of(site) -%}
    nullif(rtrim(lower(
        ({{ qingxi.url_parts("case when contains(" ~ site ~ ", '://') then " ~ site ~ " else 'http://' || " ~ site ~ " end") }}).host
    ), '.'), '')
{%- endmacro %}


{# A fragment that starts with / or ! is a player's route, so it is part of the address. #}
{% macro canonical_url(parts) -%}
    case when {{ parts }}.host != '' and lower({{ parts }}.scheme) not in ('file', 'javascript', 'data', 'thunder') then
        lower({{ parts }}.scheme) || '://' || {{ parts }}.login || rtrim(lower({{ parts }}.host), '.')
        || case
            when {{ parts }}.port in ('', ':') then ''
            when lower({{ parts }}.scheme) || {{ parts }}.port in ('http:80', 'https:443', 'ftp:21') then ''
            else {{ parts }}.port
        end
        || case when {{ parts }}.path = '' then '/' else {{ qingxi.plain_escapes(parts ~ '.path') }} end
        || case when {{ parts }}.query = '' then '' else rtrim('?' || array_to_string(list_sort(list_filter(
            string_split({{ qingxi.plain_escapes(parts ~ '.query[2:]') }}, '&'),
            lambda pair: not regexp_matches(pair, '^(utm_\w+=|spm=|spm_id_from=|$)')
        )), '&'), '?') end
        || case when {{ parts }}.fragment[2] in ('/', '!') then {{ parts }}.fragment else '' end
    end
{%- endmacro %}


{# Decodes percent escapes, except those of delimiters and of bytes that are not UTF-8, which get capital digits. #}
{% macro plain_escapes(text) -%}
    case
        when contains({{ text }}, '%') then list_reduce(
            string_split(
                coalesce(try(url_decode(regexp_replace({{ text }}, '%(2[356bf]|3[bdf])', '%25\1', 'gi'))), {{ text }}), '%'
            ),
            lambda done, piece: done || '%' || upper(piece[:2]) || piece[3:]
        )
        else {{ text }}
    end
{%- endmacro %}

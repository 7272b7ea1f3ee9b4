{% macro parse_infohash(text) -%}
    case when {{ text }} is not null then ({{ qingxi.infohashes_in(text) }})[1] end
{%- endmacro %}


{# Version 1 hashes come first. Only `xt` is identity: a hash inside `dn` or `tr` is not. #}
{% macro infohashes_in(text) -%}
    list_transform(
        regexp_extract_all(
            replace(lower({{ text }}), '%3a', ':'),
            '(?:^|(?:^|[?&]xt(?:\.\d+)?=)urn:btih:)([0-9a-f]{40}|[a-z2-7]{32})\b', 1
        ),
        lambda hash: case when strlen(hash) = 32 then {{ qingxi.base32_to_hex('hash') }} else hash end
    ) || regexp_extract_all(
        replace(lower({{ text }}), '%3a', ':'), '(?:^(?:1220)?|(?:^|[?&]xt(?:\.\d+)?=)urn:btmh:1220)([0-9a-f]{64})\b', 1
    )
{%- endmacro %}


{# Four base32 characters are 20 bits, which are five hex digits. #}
{% macro base32_to_hex(text) -%}
    array_to_string(list_transform(range(0, 32, 4), lambda done: printf('%05x', cast(list_sum(list_transform(
        [1, 2, 3, 4],
        lambda place: (strpos('abcdefghijklmnopqrstuvwxyz234567', {{ text }}[done + place]) - 1) << (20 - 5 * place)
    )) as bigint))), '')
{%- endmacro %}

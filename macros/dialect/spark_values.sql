{% macro spark__fail(message) %}cast(raise_error({{ message }}) as string){% endmacro %}

{% macro spark__quotient(dividend, divisor) %}(({{ dividend }}) div ({{ divisor }})){% endmacro %}

{% macro spark__hash64(values) %}xxhash64({{ values }}){% endmacro %}

{% macro spark__hash32(values) %}hash({{ values }}){% endmacro %}

{% macro spark__last_known(value) %}last_value({{ value }}, true){% endmacro %}


{% macro spark__epoch_seconds(ts) %}timestampdiff(second, timestamp_ntz '1970-01-01', {{ ts }}){% endmacro %}

{% macro spark__from_epoch_seconds(n) %}timestampadd(second, cast({{ n }} as bigint), timestamp_ntz '1970-01-01'){% endmacro %}

{% macro spark__try_iso_time(x) %}try_cast(replace({{ x }}, '/', '-') as timestamp_ntz){% endmacro %}

{% macro spark__convert_zone(ts, from_zone, to_zone) %}convert_timezone({{ from_zone }}, {{ to_zone }}, {{ ts }}){% endmacro %}

{#- Intake refuses the directives that are missing here. A number needs its leading zero only beside another. -#}
{% macro spark__try_strptime(x, pattern) -%}
    {%- set letters = {'Y': 'yyyy', 'm': 'M', 'd': 'd', 'H': 'H', 'M': 'm', 'S': 's'} -%}
    {%- set tokens, java = modules.re.findall('%-?(.)|([^%]+)', pattern), [] -%}
    {%- for directive, text in tokens -%}
        {%- set is_padded = directive != 'Y' and (not loop.first and loop.previtem[0] or not loop.last and loop.nextitem[0]) -%}
        {%- do java.append(letters[directive] * (2 if is_padded else 1) if directive else "'" ~ text | replace("'", "''") ~ "'") -%}
    {%- endfor -%}
    try_to_timestamp({{ qingxi.regex_replace(x, '\\s+', ' ') if ' ' in pattern else x }}, {{ qingxi.text_literal(java | join) }})
{%- endmacro %}

{% macro spark__try_english_time(x, pattern) %}cast(null as timestamp_ntz){% endmacro %}

{% macro spark__as_utc(instant) %}{{ qingxi.from_epoch_seconds('unix_seconds(' ~ instant ~ ')') }}{% endmacro %}

{% macro epoch_seconds(ts) %}{{ return(adapter.dispatch('epoch_seconds', 'qingxi')(ts)) }}{% endmacro %}

{% macro default__epoch_seconds(ts) %}(epoch_us({{ ts }}) // 1000000){% endmacro %}


{% macro from_epoch_seconds(n) %}{{ return(adapter.dispatch('from_epoch_seconds', 'qingxi')(n)) }}{% endmacro %}

{% macro default__from_epoch_seconds(n) %}make_timestamp(cast({{ n }} as bigint) * 1000000){% endmacro %}


{% macro try_iso_time(x) %}{{ return(adapter.dispatch('try_iso_time', 'qingxi')(x)) }}{% endmacro %}

{% macro default__try_iso_time(x) %}try_cast({{ x }} as timestamp){% endmacro %}


{% macro try_strptime(x, pattern) %}{{ return(adapter.dispatch('try_strptime', 'qingxi')(x, pattern)) }}{% endmacro %}

{% macro default__try_strptime(x, pattern) -%}
    {%- set parsed = 'try_strptime(' ~ x ~ ', ' ~ qingxi.text_literal(pattern) ~ ')' -%}
    {%- if '%z' in pattern | lower %}{% set parsed = "timezone('UTC', " ~ parsed ~ ')' %}{% endif -%}
    date_trunc('second', cast({{ parsed }} as timestamp))
{%- endmacro %}


{% macro try_english_time(x, pattern) %}{{ return(adapter.dispatch('try_english_time', 'qingxi')(x, pattern)) }}{% endmacro %}

{% macro default__try_english_time(x, pattern) %}try_strptime({{ x }}, '{{ pattern }}'){% endmacro %}


{% macro convert_zone(ts, from_zone, to_zone) -%}
    {{ return(adapter.dispatch('convert_zone', 'qingxi')(ts, from_zone, to_zone)) }}
{%- endmacro %}

{% macro default__convert_zone(ts, from_zone, to_zone) -%}
    timezone({{ to_zone }}, timezone({{ from_zone }}, {{ ts }}))
{%- endmacro %}


{% macro as_utc(instant) -%}
    {{ return(adapter.dispatch('as_utc', 'qingxi')(instant)) }}
{%- endmacro %}

{% macro default__as_utc(instant) -%}
    timezone('UTC', {{ instant }})
{%- endmacro %}

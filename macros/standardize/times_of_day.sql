{% macro clock_pattern() -%}
    (凌晨|早上|上午|中午|下午|晚上|AM|PM)? ?([0-9]{1,2})
    {#- -#} (?:[时点]|[:时点] ?([0-5]?[0-9])(?:分|[:分] ?([0-5]?[0-9])(?:[.,][0-9]+|:[0-9]{3})?秒?)?) ?(上午|下午|AM|PM)?
{%- endmacro %}

{% macro clock_parts() %}{{ return(['half_before', 'hours', 'minutes', 'seconds', 'half_after']) }}{% endmacro %}


{#- `p` holds the groups of clock_pattern. -#}
{% macro clock_seconds(p) -%}
    {%- set hours = 'try_cast(' ~ p ~ '.hours as int)' -%}
    {%- set half = p ~ '.half_before || ' ~ p ~ '.half_after' -%}
    {%- set total -%}
        3600 * case
            when {{ half }} = '' then {{ hours }}
            when {{ half }} in ('凌晨', '早上', '上午', 'AM') then case when {{ hours }} <= 12 then {{ hours }} % 12 end
            when {{ half }} = '晚上' and {{ hours }} = 12 then 24
            when {{ hours }} >= 12 or {{ half }} = '中午' and {{ hours }} >= 10 then {{ hours }}
            when {{ half }} <> '晚上' or {{ hours }} >= 5 then {{ hours }} + 12
        end + 60 * cast('0' || {{ p }}.minutes as int) + cast('0' || {{ p }}.seconds as int)
    {%- endset -%}
    nullif(least(coalesce({{ total }}, 86401), 86401), 86401)
{%- endmacro %}


{% macro parse_clock(x) -%}
    {%- call(raw) qingxi.let(x, '_raw') -%}
        case
            when {{ qingxi.regex_matches(raw, '^(?:[01]?[0-9]|2[0-3])(?::[0-5][0-9]){1,2}$') }}
                then {{ qingxi.epoch_seconds(qingxi.try_iso_time("'1970-01-01 ' || " ~ raw)) }}
            when {{ qingxi.regex_matches(raw, '^(?:[01][0-9]|2[0-3])(?:[0-5][0-9]){2}$') }}
                then {{ qingxi.epoch_seconds(qingxi.try_strptime("'19700101' || " ~ raw, '%Y%m%d%H%M%S')) }}
            when {{ raw }} <> '' and not {{ qingxi.regex_matches(raw, '^(?:20[0-9]{2}[-/.年]|[0-9]{8})') }}
                then {% call(text) qingxi.let(qingxi.parser_input(raw), '_text') -%}
                    case
                        when {{ qingxi.regex_matches(text, '^0(?:[.][0-9]+)?$|^[1-9][.][0-9]+E-0?[1-5]$') }}
                            then cast(round(cast({{ text }} as double) * 86400) as int)
                        else {{ qingxi.written_clock(qingxi.regex_rewrite(text, [
                            ('^1899[-/]12[-/]3[01][ T]', ''),
                            ('^([0-9]{2})([0-9]{2})([0-9]{2})$', '$1:$2:$3'),
                        ])) }}
                    end
                {%- endcall %}
        end
    {%- endcall -%}
{%- endmacro %}


{% macro written_clock(text) -%}
    {%- set parts = qingxi.regex_parts(text, '^' ~ qingxi.clock_pattern() ~ '$', qingxi.clock_parts()) -%}
    {%- call(p) qingxi.let(parts, '_parts') -%}
        {{ qingxi.clock_seconds(p) }}
    {%- endcall -%}
{%- endmacro %}

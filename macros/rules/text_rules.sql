{#- One pattern lets most values by, and only the others pay for the repairs. It leaves out 烫 and 锟, for is_garbled. -#}
{% macro is_plain(column) -%}
    {%- set han = '\\x{4E00}-\\x{70EA}\\x{70EC}-\\x{951E}\\x{9520}-\\x{9FFF}' -%}
    {%- set plain = '[0-9][0-9A-Z]*' if column.type in ('id_number', 'credit_code')
        else '[' ~ han ~ ']+' if column.type == 'name'
        else '[0-9' ~ han ~ '][0-9A-Za-z' ~ han ~ ':./-]*(?: [0-9:]+)?' -%}
    regexp_full_match({{ column.raw }}, '{{ plain }}')
{%- endmacro %}


{#- 8.5.3.1 a, b -#}
{% macro tidy_text(column, field, is_plain='false') -%}
    {%- set repairs = [('[\\x{200B}-\\x{200F}\\x{202A}-\\x{202E}\\x{2060}\\x{FEFF}]', '')] -%}
    {%- if column.type in ('id_number', 'credit_code') -%}
        {%- do repairs.append(("^['‘’]|[ -]", '')) -%}
    {%- elif column.type == 'name' -%}
        {%- do repairs.extend([
            ('(\\p{Han}) *[•‧・･∙.] *(\\p{Han})', '$1·$2'), ('(\\p{Han}) +', '$1'), (' +', ' '),
        ]) -%}
    {%- elif column.type != 'text' -%}
        {%- do repairs.append(("^['‘’]", '')) -%}
    {%- endif -%}
    {%- if column.rules.get('remove') -%}
        nullif(trim(regexp_replace(
    {%- endif -%}
    case
        when {{ is_plain }} then {{ field }}
        when {{ field }} <> '' then {{ qingxi.composed(
            'nullif(' ~ qingxi.regex_rewrite(qingxi.half_width(qingxi.clean_text(field)), repairs) ~ ", '')"
        ) }}
    end
    {%- if column.rules.get('remove') -%}
        , {{ qingxi.text_literal(column.rules.remove | string) }}, '', 'g')), '')
    {%- endif -%}
{%- endmacro %}


{% macro rule_tidy(column) -%}
    {%- set field, text = column.raw, column.text -%}
    {%- set findings = [
        qingxi.finding(
            'garbled_value', 'case when not ' ~ column.field ~ '__is_plain then ' ~ qingxi.is_garbled(field) ~ ' end',
            column.field, field, sets={text: 'null'}
        ),
        qingxi.finding(
            'characters_tidied',
            'case when ' ~ text ~ ' <> ' ~ field ~ ' then ' ~ text ~ ' <> ' ~ qingxi.trim_text(field) ~ ' end',
            column.field, field, text
        ),
    ] -%}
    {%- if column.type != 'text' or column.rules.get('missing') -%}
        {%- do findings.append(qingxi.finding(
            'placeholder_removed', qingxi.stands_for_nothing(column), column.field, text, sets={text: 'null'}
        )) -%}
    {%- endif -%}
    {{ return(findings) }}
{%- endmacro %}


{% macro stands_for_nothing(column) -%}
    {%- set missing = column.rules.get('missing') -%}
    false
    {%- for word in qingxi.as_list(missing) if missing is not boolean %}
    or {{ column.text }} = {{ qingxi.text_literal(word | string) }}
    {%- endfor %}
    {%- if column.type != 'text' or missing is true %}
    or {{ qingxi.is_placeholder(column.text) }}
    {#- These two national codes have one for "unknown". -#}
    {%- if column.type in ('sex', 'marital_status') %} and lower({{ column.text }}) not in ('未知', '不详', 'unknown'){% endif %}
    {%- endif %}
{%- endmacro %}


{#- What a wrong decoding leaves: replacement marks, their GBK reading, only question marks, or UTF-8 read as Latin-1. -#}
{% macro is_garbled(text) -%}
    regexp_matches({{ text }}, '�|锟斤拷|烫烫烫|^\?\?+$|(?:[ä-é][\x{80}-\x{BF}\x{152}-\x{2DC}\x{2013}-\x{2122}]{2}){2}')
{%- endmacro %}


{#- 8.5.3.1 c. The two values change places, so neither is lost, and each is tidied anew for its own column. -#}
{% macro rule_found_in(column, other) -%}
    {%- set when -%}
        case when {{ qingxi.fits_column(column, other.text) }} then not {{ qingxi.fits_column(column, column.text) }} end
    {%- endset -%}
    {%- set findings = [] -%}
    {%- for receiver, giver in [(column, other), (other, column)] -%}
        {%- set text = 'case when ' ~ giver.text ~ ' is not null then ' ~ qingxi.tidy_text(receiver, giver.raw) ~ ' end' -%}
        {%- do findings.append(qingxi.finding(
            'value_moved', when, receiver.field, receiver.raw, giver.raw, sets={receiver.raw: giver.raw, receiver.text: text}
        )) -%}
    {%- endfor -%}
    {{ return(findings) }}
{%- endmacro %}


{% macro fits_column(column, text) -%}
    {%- if column.rules.get('pattern') -%}
        coalesce({{ qingxi.matches_pattern(column, text) }}, false)
    {%- elif column.type in ('id_number', 'credit_code') -%}
        case when strlen({{ text }}) >= 15 then ({{ qingxi.converted_value(column, text) }}) is not null else false end
    {%- else -%}
        (({{ qingxi.converted_value(column, text) }}) is not null)
    {%- endif -%}
{%- endmacro %}

{% macro money_unit_pattern() -%}
    {%- set size = '[十百千]?[万萬亿億]' -%}
    (?:{{ size }}|千)?(?:[美港欧歐日]?[元圆]|美金|港[币幣]|usd|hkd|eur|jpy|英[镑鎊]|gbp)|{{ size }}
{%- endmacro %}


{#- The unit of a file's bare amounts, over intake_files as `files`: as the header says, or a row of units under it, or
    a title above it. A foreign currency stays in the unit, which makes the amounts unreadable. -#}
{% macro amount_unit(column) -%}
    {%- set unit = '(' ~ qingxi.money_unit_pattern() ~ ')(?:[^\\p{Han}a-z]|$)' -%}
    {%- set header_place = 'list_position(files.head_lines, files.header_line)' -%}
    {%- set cells_under = qingxi.split_line('files.head_texts[' ~ header_place ~ ' + 1]', 'files.separator') -%}
    {%- set statements = [
        ('columns.header', unit),
        ('(' ~ cells_under ~ ')[columns.position]', '^[(]?(?:单位:)?' ~ unit ~ '$'),
    ] -%}
    coalesce((
        select min(coalesce(
            {%- for text, pattern in statements %}
            {{ qingxi.regex_extract(qingxi.regex_replace(qingxi.match_key(text), qingxi.yuan_pattern()), pattern) }},
            {%- endfor %}
            {{ qingxi.unit_in_title(qingxi.title_of('files'), qingxi.money_unit_pattern()) }}
        ))
        from {{ ref('intake_columns') }} as columns
        where columns.file_id = files.file_id and columns.field = {{ qingxi.text_literal(column.field) }}
    ), {{ qingxi.text_literal(column.rules.get('unit') or '元') }})
{%- endmacro %}

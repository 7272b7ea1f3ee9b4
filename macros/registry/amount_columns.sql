{#- The position of the column that qualifies an amount row by row, over intake_files as `files`. One that is named after
    another column, as 实缴资本币种 is, belongs to that one. An amount that a feed computes has none. -#}
{% macro column_beside(column, suffix) -%}
    (
        with headers as (
            select position, field, {{ qingxi.regex_replace(qingxi.match_key('header'), '[(].*|_') }} as stem
            from {{ ref('intake_columns') }} as columns
            where columns.file_id = files.file_id
        ),

        candidates as (
            select position, {{ qingxi.regex_replace('stem', suffix) }} as subject
            from headers
            where {{ qingxi.regex_matches('stem', suffix) }}
        )

        select arg_min(
            candidates.position,
            (subject = '' or not contains(amount.stem, subject), abs(candidates.position - amount.position - 0.25))
        )
        from candidates, headers as amount
        where
            amount.field = {{ qingxi.text_literal(column.field) }}
            and (subject = '' or contains(amount.stem, subject) or subject not in (select stem from headers))
    )
{%- endmacro %}


{#- A header that names the yuan, as 折人民币金额 does, is of amounts already converted. -#}
{% macro currency_position(column) -%}
    case when not exists (
        select 1 from {{ ref('intake_columns') }} as columns
        where
            columns.file_id = files.file_id and columns.field = {{ qingxi.text_literal(column.field) }}
            and {{ qingxi.regex_matches(qingxi.match_key('header'), qingxi.yuan_pattern() ~ '|本位?[币幣]') }}
    ) then {{ qingxi.column_beside(
        column, '(?:[币幣][种種别別]|[货貨][币幣]|currency)(?:名[称稱]|代[码碼]|[种種][类類]|[类類]型|[单單]位|code|name)?$'
    ) }} end
{%- endmacro %}


{#- The unit and any currency but the yuan are written after the figures, so the parser reads or refuses them and the
    ledger shows them. A unit in the cell wins, and an editor corrects in yuan. 单位 may also hold an organisation. -#}
{% macro amount_with_its_columns(column) -%}
    {%- set raw, unit_at, currency_at = column.raw, column.field ~ '__unit_at', column.field ~ '__currency_at' -%}
    {%- set yuan = qingxi.yuan_pattern() ~ '|^156|中国|[¥￥()/_:-]' -%}
    {%- set unit = '^(?:' ~ qingxi.money_unit_pattern() ~ ')$' -%}
    case
        when coalesce({{ unit_at }}, {{ currency_at }}) is null or {{ qingxi.is_corrected(column.field) }} then {{ raw }}
        when not {{ qingxi.regex_matches(raw, '[0-9０-９壹贰叁肆伍陆柒捌玖拾]') }} or {{ qingxi.is_placeholder(raw) }} then {{ raw }}
        else {{ raw }} || concat(
            {%- for at in [unit_at, currency_at] %}
            {%- set cell = 'cells[' ~ at ~ ']' %}
            {% call(word) qingxi.let(qingxi.regex_replace(qingxi.match_key(cell), yuan), '_word') -%}
                case
                    {%- if at == currency_at %}
                    when {{ word }} in ('', '元', '圆') or {{ qingxi.is_placeholder('trim(' ~ cell ~ ')') }} then null
                    {%- else %}
                    when not {{ qingxi.regex_matches(word, unit) }} then null
                    {%- endif %}
                    when not {{ qingxi.regex_matches(word, '^[十百千万萬亿億元圆]+$') }} then ' ' || trim({{ cell }})
                    when {{ qingxi.regex_matches(raw, '[0-9０-９]\\s*$') }}
                        {%- if at == currency_at %} and {{ word }} <> coalesce(trim(cells[{{ unit_at }}]), ''){% endif %}
                        then {{ word }}
                end
            {%- endcall %}{{ ',' if not loop.last }}
            {%- endfor %}
        )
    end
{%- endmacro %}

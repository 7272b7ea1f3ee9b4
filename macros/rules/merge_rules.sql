{#- 8.5.4 c: the highest authority leads, then the newest. The values settle a tie, so the order of rows never does. -#}
{% macro precedence(table) -%}
    feed__authority desc, {% if table.newest %}{{ table.newest.value }} desc nulls last, {% endif %}feed__build desc,
    {{ table.columns | rejectattr('is_key') | map(attribute='value') | map('string') | list | join(', ') }}
    {{- ', ' if table.columns | length > table.key | length }}feed, row_id
{%- endmacro %}


{#- 8.5.4 b. Rows under another name than the leading row's wait outside, until a reviewer says they are the same. -#}
{% macro rule_identity(table) -%}
    {%- if not table.identity %}{{ return([]) }}{% endif -%}
    {%- set name = table.identity -%}
    {%- set differs = qingxi.match_key(name.value) ~ ' <> ' ~ qingxi.match_key('row__leading_name') -%}
    {%- set is_open = 'not ' ~ qingxi.is_approved("'identity_conflict'", qingxi.text_literal(name.field)) -%}
    {{ return([qingxi.finding(
        'identity_conflict', 'case when row__leading_name is not null then ' ~ differs ~ ' and ' ~ is_open ~ ' end',
        name.field, name.value, 'row__leading_name', ends_row=true
    )]) }}
{%- endmacro %}


{#- For each field, the first row of its key that has a value. Columns read from one field travel together, so an
    address never meets the region code of another. -#}
{% macro best_values(table, rows) -%}
(
    select
        *,
        row_number() over entity as row__place
        {%- if table.identity %},
        bool_or(row__fate is not null) over entity as row__is_disputed
        {%- endif %}
        {%- for field, columns in table.columns | rejectattr('is_key') | groupby('field', case_sensitive=true) %}
        , first_value(case when row__fate is null and not {{ qingxi.is_gap(columns) }} then {
            {%- for column in columns %}{{ column.value }}: {{ column.value }}, {% endfor -%}
            feed: feed, notes: {{ qingxi.notes_on(field) }}
        } end ignore nulls) over entity as {{ field }}__best
        {%- endfor %}
    from {{ rows }}
    window entity as (
        partition by {{ table.key | map(attribute='value') | join(', ') }}
        order by row__fate is not null, {{ qingxi.precedence(table) }}
        rows between unbounded preceding and unbounded following
    )
)
{%- endmacro %}


{% macro is_gap(columns) %}({{ columns | map(attribute='value') | join(' is null and ') }} is null){% endmacro %}


{% macro notes_on(field) -%}
    {%- set mark = qingxi.text_literal('"field":"' ~ field ~ '"') -%}
    case when contains(row__notes, {{ mark }})
        then array_to_string(list_filter(string_split(row__notes, chr(30)), lambda _note: contains(_note, {{ mark }})), '')
    end
{%- endmacro %}


{#- 8.5.4 c, 8.5.2.2 c -#}
{% macro rule_merge(table) -%}
    {%- set key = table.key[0] -%}
    {%- set findings = [qingxi.finding(
        'duplicate_merged', 'row__place > 1', key.field,
        new="concat_ws(', ', " ~ table.key | map(attribute='value') | join(', ') ~ ')', ends_row=true
    )] -%}
    {%- if table.identity -%}
        {%- do findings.append(qingxi.finding(
            'identity_disputed', 'row__place = 1 and row__is_disputed', table.identity.field, table.identity.value
        )) -%}
    {%- endif -%}
    {%- set groups = table.columns | rejectattr('is_key') | groupby('field', case_sensitive=true) -%}
    {%- set lent_notes -%}
        nullif(concat(null {%- for field, columns in groups -%}
            , case when {{ qingxi.is_gap(columns) }} then {{ field }}__best.notes end
        {%- endfor %}), '')
    {%- endset -%}
    {%- for field, columns in groups -%}
        {%- set best, own = field ~ '__best', columns[0].value -%}
        {%- set sets = {field ~ '__source': best ~ '.feed', 'row__lent_notes': lent_notes} -%}
        {%- for column in columns %}{% do sets.update({column.value: best ~ '.' ~ column.value}) %}{% endfor -%}
        {%- do findings.append(qingxi.finding(
            'filled_from_feed', 'row__place = 1 and ' ~ qingxi.is_gap(columns) ~ ' and ' ~ best ~ ' is not null', field,
            new=best ~ '.' ~ own, sets=sets
        )) -%}
        {%- if columns[0] != table.newest -%}
            {%- do findings.append(qingxi.finding('value_overruled', own ~ ' <> ' ~ best ~ '.' ~ own, field, own, best ~ '.' ~ own)) -%}
        {%- endif -%}
    {%- endfor -%}
    {{ return(findings) }}
{%- endmacro %}

{% macro reviewed_rows(kind, fields) -%}
(
    with identified as (
        select *, md5(feed || chr(31) || raw) as item_id from {{ qingxi.staged_rows([kind], **kwargs) }}
    ),

    decided as (
        select identified.*, verdicts.decision, verdicts.approved_reasons, verdicts.new_values
        from identified
        left join {{ ref('review_verdicts') }} as verdicts using (item_id)
    )

    select
        * exclude (new_values) replace (
            {%- for field in fields %}
            {%- set column = qingxi.quoted(field) %}
            case when new_values is null then {{ column }} else coalesce(new_values[{{ qingxi.text_literal(field) }}], {{ column }}) end
                as {{ column }},
            {%- endfor %}
            coalesce(approved_reasons, []) as approved_reasons
        ),
        case when new_values is null then [] else list_filter([
            {%- for field in fields %}
            {
                'field': {{ qingxi.text_literal(field) }},
                'old_value': decided.{{ qingxi.quoted(field) }},
                'new_value': new_values[{{ qingxi.text_literal(field) }}]
            },
            {%- endfor %}
        ], lambda correction: correction.new_value is not null) end as corrections
    from decided
)
{%- endmacro %}


{% macro reason_key(rule, detail) -%}
    concat_ws(': ', {{ rule }}, {{ detail }})
{%- endmacro %}


{% macro is_approved(rule, detail) -%}
    list_has_any(approved_reasons, ['*', {{ rule }}, {{ qingxi.reason_key(rule, detail) }}])
{%- endmacro %}


{% macro review_entries(relation, keys='part_id, file_id, line') -%}
(
    select
        {{ keys }}, 'review_approved' as rule, 'decision' as field,
        cast(null as text) as old_value, array_to_string(approved_reasons, '; ') as new_value
    from {{ relation }}
    where decision = 'approve'
    union all
    select {{ keys }}, 'review_corrected', unnest(corrections, recursive := true)
    from {{ relation }}
    where decision is not null
)
{%- endmacro %}


{# The service reads this copy, because any process that opens the warehouse blocks dbt. #}
{% macro write_queue_snapshot(queue) -%}
    copy {{ queue }} to {{ qingxi.text_literal(qingxi.beside_warehouse('.review.parquet')) }} (use_tmp_file true)
{%- endmacro %}

{#- A rule yields findings. Each says when it applies, what the ledger notes, and what becomes of the row. -#}
{% macro finding(rule, when, field=none, old='null', new='null', sets={}, ends_row=false) -%}
    {{ return({
        'rule': rule, 'when': when, 'field': field, 'old': old, 'new': new, 'sets': sets, 'ends_row': ends_row,
    }) }}
{%- endmacro %}


{% macro column_action(column, setting) -%}
    {%- set given = column.rules.get('action') -%}
    {%- set action = given.get(setting) if given is mapping else given -%}
    {%- set does_not_apply = action == 'clamp' and setting not in ('range', 'outlier')
        or action == 'nullify' and setting == 'required' -%}
    {%- if action in ('reject', 'nullify', 'clamp', 'warn') and not does_not_apply %}{{ return(action) }}{% endif -%}
    {{ return('warn' if setting == 'outlier' else 'reject') }}
{%- endmacro %}


{#- 8.5.3.3: the finding for a failed check, under the action that the column declares for that setting. -#}
{% macro violation(check, column, setting, when, old=none, clamped='null') -%}
    {%- set action = qingxi.column_action(column, setting) -%}
    {%- set new = clamped if action == 'clamp' else 'null' -%}
    {{ return(qingxi.finding(
        check ~ '_' ~ qingxi.action_suffix(action), when, column.field, old or column.value, new,
        sets={column.value: new} if action in ('nullify', 'clamp') else {},
        ends_row=action == 'reject'
    )) }}
{%- endmacro %}


{% macro action_suffix(action) -%}
    {{ return({'nullify': 'nullified', 'clamp': 'clamped', 'warn': 'warned'}.get(action | string, 'rejected')) }}
{%- endmacro %}


{#- One step of the cleaning. Its findings all see the rows as they came in, and pass over those already ended. -#}
{% macro with_findings(rows, findings) -%}
{%- if not findings -%}
    (select * from {{ rows }})
{%- else -%}
{%- set changes = {} -%}
{%- set endings = [] -%}
{%- for finding in findings -%}
    {%- set hit = 'hit__' ~ loop.index -%}
    {%- for column, value in finding.sets.items() -%}
        {%- do changes.setdefault(column, []).append('when ' ~ hit ~ ' then ' ~ value) -%}
    {%- endfor -%}
    {%- if finding.ends_row %}{% do endings.append('when ' ~ hit ~ " then '" ~ finding.rule ~ "'") %}{% endif -%}
{%- endfor -%}
{%- if endings %}{% do changes.update({'row__fate': endings}) %}{% endif -%}
{%- set hits %}{% for _ in findings %}hit__{{ loop.index }}{{ ', ' if not loop.last }}{% endfor %}{% endset -%}
(
    select * exclude ({{ hits }}) replace (
        {%- for column, branches in changes.items() %}
        case {{ branches | join(' ') }} else {{ column }} end as {{ column }},
        {%- endfor %}
        concat(
            row__notes
            {%- for finding in findings %},
            case when hit__{{ loop.index }} then {{ qingxi.note(finding) }} end
            {%- endfor %}
        ) as row__notes
    )
    from (
        select
            *
            {%- for finding in findings %},
            -- {{ finding.rule }}
            case when row__fate is null and ({{ finding.when }}) then true end as hit__{{ loop.index }}
            {%- endfor %}
        from {{ rows }}
    )
)
{%- endif -%}
{%- endmacro %}


{#- In the ledger's form, but each with its separator in front, so that a step only has to append. -#}
{% macro note(finding) -%}
    chr(30) || {{ qingxi.json_of({
        'rule': "'" ~ finding.rule ~ "'",
        'field': 'null' if finding.field is none else qingxi.text_literal(finding.field),
        'old': 'cast(' ~ finding.old ~ ' as varchar)',
        'new': 'cast(' ~ finding.new ~ ' as varchar)',
    }) }}
{%- endmacro %}


{#- A pattern for the rules whose findings go to the review queue. -#}
{% macro doubt_rules() %}[a-z_]+_(warned|doubted|disputed|conflict){% endmacro %}

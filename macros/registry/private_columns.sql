{#- A column declared `private` has no shape to be found by, so a row's text cannot be masked, only left out.
    A stored table that this build does not declare may have such a column. -#}
{% macro shows_private_column(files, entries) -%}
    {%- set tables = qingxi.registry_tables() | map('string') | list if execute else [] -%}
    {%- set undeclared = [files ~ ".domain = 'registry'"] -%}
    {%- set rows, values = [], [] -%}
    {%- for name in tables -%}
        {%- set is_table = files ~ '.kind = ' ~ qingxi.text_literal(name) -%}
        {%- do undeclared.append('not ' ~ is_table) -%}
        {%- for column in qingxi.declared_table(name).columns if column.rules.get('private') -%}
            {%- do rows.append(is_table) -%}
            {%- do values.append(is_table ~ ' and ' ~ entries ~ '.field = ' ~ qingxi.text_literal(column.field)) -%}
            {%- if column.is_key %}{% do values.append(is_table ~ ' and ' ~ entries ~ ".rule = 'duplicate_merged'") %}{% endif -%}
        {%- endfor -%}
    {%- endfor -%}
    {%- set is_undeclared = [undeclared | join(' and ')] -%}
    {{ return({'row': (is_undeclared + rows) | unique(true) | join(' or '), 'value': (is_undeclared + values) | join(' or ')}) }}
{%- endmacro %}

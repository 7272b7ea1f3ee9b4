{# For a value that is, or was meant to be, an ID or phone number: 512***********0014, 138****8000, ****3456. #}
{% macro mask_value(text) -%}
case
    when length({{ text }}) >= 11 then left({{ text }}, 3) || repeat('*', length({{ text }}) - 7) || right({{ text }}, 4)
    when length({{ text }}) >= 7 then repeat('*', length({{ text }}) - 4) || right({{ text }}, 4)
    else repeat('*', length({{ text }}))
end
{%- endmacro %}


{# For free text and whole input rows. Mistyped numbers are as private as right ones, so this goes by shape alone. #}
{% macro mask_numbers(text) -%}
{%- set digit = '[0-9０-９]' -%}
{%- set gap = '[ 　－-]' -%}
{%- set shapes = [
    '((?:DG?){2}D)(?:G?D){8,}G?((?:DG?){3}[0-9０-９XxＸｘ])',
    '(D{3})[0-9０-９OoIl]{4,}([0-9０-９OoIl]{3}[0-9０-９XxＸｘ])',
    '([1１][3-9３-９]G?D)(?:G?D){4}G?((?:DG?){3}D)',
    '([1１]D{2})(?:G|[.])D{4}(?:G|[.])(D{4})',
    '([0０]D{2,3}(?:G|[)）]G?))D{3,4}G?(D{4})',
] -%}
{%- set rewrites = [] -%}
{%- for shape in shapes %}{% do rewrites.append((shape.replace('D', digit).replace('G', gap), '$1****$2')) %}{% endfor -%}
{{ qingxi.regex_rewrite(text, rewrites) }}
{%- endmacro %}

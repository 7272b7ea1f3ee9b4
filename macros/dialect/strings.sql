{% macro text_literal(text) %}{{ return(adapter.dispatch('text_literal', 'qingxi')(text) if execute else "''") }}{% endmacro %}

{% macro default__text_literal(text) %}'{{ text | replace("'", "''") }}'{% endmacro %}


{% macro is_plain_ascii(x) %}{{ return(adapter.dispatch('is_plain_ascii', 'qingxi')(x)) }}{% endmacro %}

{#- JSON lengthens every quote, backslash and control character but DEL, at a third of the cost of a regex. -#}
{% macro default__is_plain_ascii(x) -%}
    (strlen(to_json({{ x }})) = length({{ x }}) + 2 and not contains({{ x }}, chr(127)))
{%- endmacro %}


{% macro try_url_decode(x) %}{{ return(adapter.dispatch('try_url_decode', 'qingxi')(x)) }}{% endmacro %}

{% macro default__try_url_decode(x) %}try(url_decode({{ x }})){% endmacro %}


{% macro trim_spaces(x) -%}
    {{ return(adapter.dispatch('trim_spaces', 'qingxi')(x)) }}
{%- endmacro %}

{% macro default__trim_spaces(x) -%}
    trim({{ x }})
{%- endmacro %}


{% macro composed(x) %}{{ return(adapter.dispatch('composed', 'qingxi')(x)) }}{% endmacro %}

{#- nfc_normalize drops all that follows a NUL. -#}
{% macro default__composed(x) -%}
    {%- call(text) qingxi.let(x, '_loose') -%}
        case
            when not contains({{ text }}, chr(0)) then nfc_normalize({{ text }})
            else array_to_string(list_transform(string_split({{ text }}, chr(0)), lambda _run: nfc_normalize(_run)), chr(0))
        end
    {%- endcall -%}
{%- endmacro %}

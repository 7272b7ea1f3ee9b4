{#- The tables that ship, declared just as a user's are. A table of the same name under the var `tables` replaces one. -#}
{% macro registry_tables() -%}
{%- set shipped -%}
persons:
  key: id_number
  identity: name
  newest: updated_at
  columns:
    id_number: {type: id_number, found_in: [name, phone]}
    name: {type: name, required: true, length: {max: 100}}
    sex_code: {type: sex, from: sex, action: nullify, agrees_with: id_number, fill: {from: id_number}}
    ethnic_code: {type: ethnic_group, from: ethnic_group, action: nullify}
    marital_code: {type: marital_status, from: marital_status, action: nullify}
    birth_date: {type: date, action: nullify, agrees_with: id_number, fill: {from: id_number}}
    age: {type: age, from: birth_date}
    address: {missing: true}
    region_code: {type: county, from: address}
    phone: {type: phone, action: nullify}
    updated_at: {type: timestamp, action: nullify, range: {max: today}}
  conditions:
    born_by_now: {sql: birth_date <= current_date + 1, column: birth_date}

organizations:
  key: credit_code
  newest: updated_at
  columns:
    credit_code: {type: credit_code, found_in: name}
    name: {required: true, missing: true, length: {max: 200}}
    address: {missing: true}
    region_code: {type: county, from: address}
    founded_on: {type: date, range: {max: today}, action: {type: nullify, range: warn}}
    registered_capital: {type: amount, range: {min: 0}, action: warn}
    updated_at: {type: timestamp, action: nullify, range: {max: today}}
{%- endset -%}
    {%- set tables = fromyaml(shipped) -%}
    {%- if not var('feeds', none) %}{% do tables.update(qingxi.sample_tables()) %}{% endif -%}
    {%- do tables.update(qingxi.as_mapping(var('tables', none))) -%}
    {{ return(tables) }}
{%- endmacro %}

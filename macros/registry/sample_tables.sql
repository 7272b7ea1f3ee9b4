{#- Runs with the samples only. It declares every rule and action that the shipped tables do not. -#}
{% macro sample_tables() -%}
{%- set declared -%}
sample_grants:
  key: grant_no
  exclude:
    test_entry: programme = '测试'
  columns:
    grant_no: {headers: 发放编号, length: 6, pattern: 'G\d+'}
    recipient: {headers: 身份证号, type: id_number, required: true, references: persons}
    agent: {headers: 代领人身份证号, type: id_number, references: persons, action: nullify}
    payer: {headers: 发放单位代码, type: credit_code, required: true, references: organizations, action: warn}
    programme: {headers: 项目, values: [低保, 高龄, 助学]}
    channel: {headers: 发放方式, values: [银行, 现金], action: warn, fill: mode}
    voucher: {headers: 凭证号, length: {max: 6}, pattern: 'V\d+', action: warn}
    postcode: {headers: 邮编, length: 6, pattern: '\d+', action: nullify}
    paid_on: {headers: 发放日期, type: date, range: {min: 2020-01-01}}
    approved_on: {headers: 审批日期, type: date}
    amount: {headers: 金额, type: amount, outlier: true}
    months: {headers: 月数, type: integer, range: {min: 1, max: 12}, action: clamp, fill: {value: 1}}
    household: {headers: 家庭人数, type: integer, outlier: 5, action: nullify, fill: median}
    income: {headers: 月收入, type: amount, outlier: true, action: clamp, fill: mean}
    floor_area: {headers: 住房面积, type: number, outlier: true, action: reject}
    price_index: {headers: 物价指数, type: number, fill: {neighbours: paid_on}}
  conditions:
    approved_first: {sql: approved_on <= paid_on, action: warn}
    agent_is_another: {sql: agent <> recipient, column: agent, action: nullify}
{%- endset -%}
    {{ return(fromyaml(declared)) }}
{%- endmacro %}

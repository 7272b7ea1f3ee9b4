{% do qingxi.as_published() %}

{# Distinct lines are costly to count, and needless for the rules that a domain says mark a row only once. #}
{% set once = [] %}
{% for domain in qingxi.domains() %}
{% do once.extend(qingxi.described(domain, 'models').get('once_only_rules', [])) %}
{% endfor %}
{% set is_once = "rule in ('" ~ once | join("', '") ~ "')" %}

with by_file as (
    select file_id, rule, row_count
    from {{ ref('count_store') }}
    where rule is not null and part_id in {{ qingxi.live_parts() }}
    union all
    select file_id, rule, case when {{ is_once }} then count(*) else 1 end
    from {{ qingxi.derived_entries() }} as derived
    group by file_id, rule, case when not {{ is_once }} then line end
)

select
    files.feed,
    by_file.rule,
    rules.clause,
    rules.action,
    cast(sum(by_file.row_count) as bigint) as row_count
from by_file
inner join {{ ref('rule_catalogue') }} as rules on by_file.rule = rules.rule
inner join {{ ref('live_files') }} as files on by_file.file_id = files.file_id
group by files.feed, by_file.rule, rules.clause, rules.action

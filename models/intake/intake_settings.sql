{% do qingxi.as_working(none, 'table') %}
{{ config(pre_hook='{{ qingxi.require_build() }}') }}

{% set feeds, rules, implicit_feeds = var('feeds', none), {}, {} %}
{% for domain in qingxi.running_domains() %}
{% do rules.update({domain: qingxi.settings_of(domain)}) %}
{% do implicit_feeds.update(qingxi.described(domain, 'implicit_feeds')) %}
{% endfor %}

{# A feed's `table: ref('name')` is a model of the user's, which must be built first. #}
{% set models = {} %}
{% for feed in (feeds.values() if feeds is mapping else []) if feed is mapping %}
    {% set named = modules.re.fullmatch('ref[(]\\W?(\\w+)\\W?[)]', feed.get('table') | string) %}
    {% if named %}{% do models.update({feed.table: ref(named.group(1)) | string}) %}{% endif %}
{% endfor %}

{% set archive, commits = source('qingxi', 'archive'), qingxi.built('commits') %}
{# package_root is no seed's root_path, because dbt's parse cache keeps that when the project is copied or moved. #}
{% set declared = {
    'feeds': feeds,
    'implicit_feeds': implicit_feeds,
    'models': models,
    'remove': var('remove', none),
    'shared': qingxi.settings_of('shared'),
    'rules': rules,
    'kinds': qingxi.kinds(),
    'invocation_id': invocation_id,
    'package_root': adapter.config.load_dependencies().qingxi.project_root if execute else '',
    'journal_schema': archive.without_identifier() | string,
    'store_schema': commits.without_identifier() | string if commits else none,
} %}

select {{ qingxi.text_literal(toyaml(declared)) }} as declared

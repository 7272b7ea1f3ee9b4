{#- 临夏回族自治州 and 临夏自治州 both become 临夏州. -#}
{% macro without_autonomy(x) -%}
    {%- set peoples = '蒙古|回|藏|苗|彝|壮|布依|朝鲜|满|侗|瑶|白|土家|哈尼|哈萨克|傣|黎|傈僳|佤|畲|拉祜|水|纳西|景颇|'
        ~ '土|达斡尔|仫佬|羌|布朗|撒拉|毛南|仡佬|普米|怒|裕固|独龙|保安族东乡|各' -%}
    {{ qingxi.regex_replace(x, '(..)(?:(?:' ~ peoples ~ ')族)*(?:族|蒙古|维吾尔|哈萨克|柯尔克孜|塔吉克|锡伯)?自治', '$1') }}
{%- endmacro %}


{#- Reads up to three names from the front of each spelling, each a place inside the one before. -#}
{% macro named_regions(inputs, regions, addresses) -%}
(
    with full_names as (
        select
            code,
            last_year,
            case when name like '%自治%' then {{ qingxi.without_autonomy('name') }} else name end as name,
            substr(code, 1, case when code like '%0000' then 2 when code like '%00' then 4 else 6 end) as scope
        from {{ regions }}
    ),

    aliases as (
        select code, last_year, scope, name, name as spelling from full_names
        union all
        select code, last_year, scope, name,
            {{ qingxi.regex_extract('name', '^(..+?)(?:特别行政区|[地新特]区|[省市盟州县区旗])$') }} as spelling
        from full_names
    ),

    read_0 as (
        select received, 0 as repeats, {{ qingxi.without_autonomy(qingxi.regex_rewrite('spelling', [
            ('^(?:中华人民共和国|中国)|市辖区|市辖县|(?:省|自治区)直辖县级行政(?:区划|单位)|[-/\\\\,、.·_|>()]', ''),
            ('^(广西|宁夏|新疆|西藏|内蒙古)省', '$1区'),
            ('^内蒙([^古]|$)', '内蒙古$1'),
            ('^重庆市县', '重庆市'),
            ('神农架$', '神农架林区'),
        ])) }} as rest
        from {{ inputs }}
        where not {{ qingxi.regex_matches('spelling', '^[0-9]') }}
    ),

    {% for step in [1, 2, 3] -%}
    read_{{ step }} as (
        select
            earlier.received,
            aliases.*,
            substr(earlier.rest, length(aliases.spelling) + 1) as rest,
            earlier.repeats {%- if step > 1 %} + cast(earlier.code = aliases.code as int){% endif %} as repeats
        from read_{{ step - 1 }} as earlier
        inner join aliases
            on substr(earlier.rest, 1, 2) = substr(aliases.spelling, 1, 2)
            and instr(earlier.rest, aliases.spelling) = 1
            and {% if step > 1 -%}
                instr(aliases.code, earlier.scope) = 1
            {%- else -%}
                {#- A bare name means the larger place, but Beijing's 朝阳 is as likely as Liaoning's. -#}
                earlier.rest <> '朝阳'
            {%- endif %}
    ),

    {% endfor -%}

    readings as (
        select
            *,
            rank() over (partition by received order by length(rest), last_year < 9999, repeats, length(scope)) as place
        from (select * from read_1 union all select * from read_2 union all select * from read_3) as steps
        {#- Only a full name may have more after it: 南京路 is not in 南京. #}
        where rest = '' or (spelling = name {%- if not addresses %} and length(scope) = 6{% endif %})
    )

    select received, substr(max(cast(last_year as string) || code), 5) as code
    from readings
    where place = 1
    group by received
    {#- A former county or city that had several codes in one province is one place. Districts share their names. #}
    having
        min(code) = max(code)
        or (max(last_year) < 9999 and min(name) = max(name) and min(name) not like '%区'
            and substr(min(code), 1, 2) = substr(max(code), 1, 2))
)
{%- endmacro %}

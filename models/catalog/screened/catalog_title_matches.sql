{% do qingxi.as_working('catalog', 'table') %}

-- Rows are one title when their names are linked and nothing known tells them apart. A row that knows less joins the
-- one better known title that it fits, and never links two.
with title_rows as (
    select signatures.*, title_rows.precedence, row(family, crew, year, form) as traits
    from {{ ref('catalog_title_signatures') }} as signatures
    inner join {{ ref('catalog_title_rows') }} as title_rows using (row_id)
),

signatures as (
    select
        family,
        crew,
        year,
        form,
        any_value(traits) as traits,
        min(precedence) as signature,
        min(batch) as first_batch,
        min(min(batch)) over (partition by family, crew) as crew_batch,
        4 * (crew is not null)::int + 2 * (year is not null)::int + (form is not null)::int as knowledge
    from title_rows
    group by family, crew, year, form
),

{% set fits = 'loose.knowledge < firm.knowledge'
    ~ ' and coalesce(loose.year = firm.year, true) and coalesce(loose.form = firm.form, true)' %}

pairs as (
    select loose.signature, firm.signature as target, greatest(loose.first_batch, firm.first_batch) as met_in
    from signatures as loose
    inner join signatures as firm on loose.crew = firm.crew and {{ fits }}
    union all
    select loose.signature, firm.signature as target, greatest(loose.first_batch, firm.crew_batch) as met_in
    from signatures as loose
    inner join signatures as firm on loose.family = firm.family and {{ fits }}
    where loose.crew is null
),

-- Only the titles met first compete, so a remake that arrives later undoes no match.
earliest as (
    select * from pairs
    where target not in (select firmer.signature from pairs as firmer)
    qualify met_in = min(met_in) over (partition by signature)
),

choices as (
    select signature, min(target) as target, count(*) > 1 as is_ambiguous
    from earliest
    group by signature
),

-- Two rows can each fit a title and still contradict each other. The first to state a year or form settles it.
settled as (
    select
        signatures.*,
        coalesce(choices.is_ambiguous, false) as is_ambiguous,
        case when not choices.is_ambiguous then choices.target else signature end as wanted,
        case
            when year != arg_min(year, signature) over same or form != arg_min(form, signature) over same
                then signature
            else wanted
        end as title
    from signatures
    left join choices using (signature)
    window same as (partition by wanted)
),

titles as (
    select
        title,
        min(signature) as first_precedence,
        min(first_batch) as first_batch,
        min(crew) as crew,
        min(year) as year,
        min(form) as form,
        bool_or(is_ambiguous) as is_ambiguous
    from settled
    group by title
),

compared as (
    select
        *,
        case
            when crew is not null and year is not null
                then nullif(arg_min(year, (first_batch, year)) over (partition by crew), year)
        end as earlier_year
    from titles
)

select
    title_rows.row_id,
    arg_min(title_rows.row_id, title_rows.precedence) over (partition by title) as kept_row_id,
    case
        when title_rows.precedence = compared.first_precedence then null
        when title_rows.batch = min(title_rows.batch) over (partition by title) then 'title_duplicate'
        else 'title_known'
    end as rule,
    compared.form,
    compared.is_ambiguous,
    compared.earlier_year
from title_rows
inner join settled
    on title_rows.traits = settled.traits
inner join compared using (title)

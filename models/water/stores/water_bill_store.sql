{% do qingxi.as_store('water') %}

{%- set fields = [
    'customer_name', 'previous_reading', 'current_reading', 'volume', 'unit_price', 'charge',
    'id_number', 'sex_code', 'ethnic_code', 'marital_code', 'region_code',
] %}

-- Clause 7.2 b. After a replacement the old meter's last reading is unknown, so no volume is worked out.
with bills as (

    select
        *,
        {{ qingxi.water_meter_restart('previous_reading', 'current_reading') }} as restart,
        case
            when current_reading >= previous_reading then current_reading - previous_reading
            when restart = 'meter_rollover'
                then cast({{ qingxi.water_meter_capacity('previous_reading') }} as decimal(19, 4))
                    - previous_reading + current_reading
        end as metered_volume,
        lag(current_reading) over (partition by feed, customer_id, meter_id, rule order by period) as last_reading
    from {{ qingxi.water_merged(ref('water_bills_typed'), ['feed', 'customer_id', 'meter_id', 'period'], fields) }}

),

priced as (

    select
        *,
        round(cast(coalesce(volume, metered_volume) as double) * unit_price, 2) as expected_charge
    from bills

)

select
    {{ qingxi.water_part('water_bills') }} as part_id,
    customer_id,
    meter_id,
    period,
    {%- for field in fields %}
    {{ 'coalesce(volume, metered_volume) as volume' if field == 'volume' else field }},
    {%- endfor %}
    file_id,
    line,
    rule,
    rejected_field,
    {{ qingxi.water_record_notes([
        ('restart is not null', 'restart', 'current_reading', 'previous_reading', 'current_reading'),
        ('volume is null and metered_volume is not null', "'bill_volume_derived'", 'volume', 'null', 'metered_volume'),
        ('abs(volume - metered_volume) > 0.01', "'bill_inconsistent'", 'volume', 'volume', 'metered_volume'),
        ('abs(charge - expected_charge) > 0.015', "'bill_inconsistent'", 'charge', 'charge', 'expected_charge'),
        ('previous_reading <> last_reading', "'bill_inconsistent'", 'previous_reading', 'previous_reading', 'last_reading'),
    ]) }} as notes
from priced

select
    n as count_id,
    date '2024-01-02' + cast(n // 2 * 9 as integer) as counted_on,
    case n % 2 when 0 then 'Porto' else 'Leeds' end as depot,
    n * 13 % 50 as units
from range(0, 25) as numbers (n)

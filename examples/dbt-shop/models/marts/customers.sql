select
    n as customer_id,
    'Customer ' || n as full_name,
    'customer' || n || '@example.org' as email,
    'L-' || n * 811 as loyalty_code,
    n % 3 + 1 as region_id,
    case n % 4 when 0 then 'business' when 1 then null else 'consumer' end as segment
from range(1, 13) as numbers (n)

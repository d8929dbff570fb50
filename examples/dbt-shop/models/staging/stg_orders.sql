-- Made-up orders with the awkward cases: no customer, no amount, times of day, and no orders at all in April.
select
    n as order_id,
    case when n % 17 <> 0 then n * 7 % 12 + 1 end as customer_id,
    timestamp '2023-11-03 09:30:00' + to_hours(n * 31) as placed_at,
    case when n % 7 = 0 then 'returned' when n % 5 = 0 then 'open' else 'paid' end as status,
    case when n % 23 <> 0 then cast(n * 37 % 190 + 10.25 as decimal(10, 2)) end as amount,
    n % 4 + 1 as items,
    n % 3 = 0 as is_gift
from range(1, 201) as numbers (n)
where month(placed_at) <> 4

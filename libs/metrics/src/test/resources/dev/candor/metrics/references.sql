-- Each case is a name, a metric query, and independent SQL for the same rows in the same order. The references
-- read sale.local_day, which ShopData works out with java.time and the contract does not list. Today is 2024-09-10.

-- case: a total
-- {"metrics": ["revenue", "sales", "buyers"]}
SELECT SUM(amount), COUNT(*), COUNT(DISTINCT customer_id) FROM sale

-- case: a half-open range from one change of the clocks to the next
-- {"metrics": ["revenue"], "time": {"from": "2023-03-12", "before": "2023-11-06"}}
SELECT SUM(amount) FROM sale WHERE local_day BETWEEN '2023-03-12' AND '2023-11-05'

-- case: days around a change of the clocks
-- {"metrics": ["sales"], "grain": "day", "time": {"from": "2024-03-09", "before": "2024-03-12"}}
SELECT local_day, COUNT(*) FROM sale WHERE local_day BETWEEN '2024-03-09' AND '2024-03-11' GROUP BY 1 ORDER BY 1

-- case: a composite key two hops away, keeping rows whose key is NULL
-- {"metrics": ["revenue"], "dimensions": ["territory"], "order_by": ["territory"]}
SELECT (SELECT t.name FROM customer c, territory t
        WHERE c.id = s.customer_id AND t.country = c.country AND t.code = c.territory_code), SUM(amount)
FROM sale s GROUP BY 1 ORDER BY 1 NULLS LAST

-- case: metrics of two tables meet in the NULL group
-- {"metrics": ["revenue", "refunds", "net_revenue"], "dimensions": ["tier"], "order_by": ["tier"]}
SELECT c.tier, SUM(m.sold), SUM(m.back), SUM(m.sold - m.back)
FROM (SELECT customer_id, amount AS sold, 0 AS back FROM sale UNION ALL SELECT customer_id, 0, amount FROM refund) m
LEFT JOIN customer c ON c.id = m.customer_id GROUP BY 1 ORDER BY 1 NULLS LAST

-- case: a metric's own filter, and a synonym for a value
-- {"metrics": ["paid_revenue"], "filters": [{"dimension": "tier", "op": "in", "values": ["Premium"]}]}
SELECT SUM(amount) FROM sale WHERE paid AND customer_id IN (SELECT id FROM customer WHERE tier = 'Gold')

-- case: a metric's filter with a subquery
-- {"metrics": ["refunded_buyers"]}
SELECT COUNT(DISTINCT customer_id) FROM refund

-- case: not_in keeps rows with no value
-- {"metrics": ["sales"], "filters": [{"dimension": "tier", "op": "not_in", "values": ["Gold"]}]}
SELECT COUNT(*) FROM sale s WHERE NOT EXISTS (SELECT 1 FROM customer c WHERE c.id = s.customer_id AND tier = 'Gold')

-- case: filters on a number, a boolean and a day
-- {"metrics": ["revenue"], "filters": [{"dimension": "quantity", "op": "gte", "values": [2]}, {"dimension": "paid", "op": "in", "values": [false]}, {"dimension": "sale_day", "op": "lte", "values": ["2024-03-10"]}]}
SELECT SUM(amount) FROM sale WHERE quantity >= 2 AND NOT paid AND local_day <= '2024-03-10'

-- case: a ratio of integers keeps its fraction
-- {"metrics": ["units_per_buyer"]}
SELECT SUM(quantity) * 1.0 / COUNT(DISTINCT customer_id) FROM sale

-- case: a division inside an aggregate is neither whole nor by zero, by a computed column
-- {"metrics": ["bulk_size"], "dimensions": ["size"]}
SELECT 'bulk', AVG(quantity) FROM sale WHERE quantity > 2 UNION ALL SELECT 'small', NULL ORDER BY 1

-- case: across a bridge a row counts once in each group, though the bridge repeats a pair
-- {"metrics": ["revenue", "buyers"], "dimensions": ["tag"], "order_by": ["tag"]}
SELECT g.tag, SUM(amount), COUNT(DISTINCT customer_id)
FROM sale s LEFT JOIN (SELECT DISTINCT product_id, tag FROM product_tag) g ON g.product_id = s.product_id
GROUP BY 1 ORDER BY 1 NULLS LAST

-- case: a row with two of the wanted tags counts once
-- {"metrics": ["revenue"], "filters": [{"dimension": "tag", "op": "in", "values": ["gift", "home"]}]}
SELECT SUM(amount) FROM sale WHERE product_id IN (SELECT product_id FROM product_tag WHERE tag IN ('gift', 'home'))

-- case: a row with an excluded tag is out, whatever its other tags
-- {"metrics": ["products"], "filters": [{"dimension": "tag", "op": "not_in", "values": ["gift"]}]}
SELECT COUNT(*) FROM product WHERE id NOT IN (SELECT product_id FROM product_tag WHERE tag = 'gift')

-- case: fiscal years
-- {"metrics": ["sales"], "grain": "year"}
SELECT CASE WHEN local_day < '2023-02-01' THEN '2022-02-01' WHEN local_day < '2024-02-01' THEN '2023-02-01'
            ELSE '2024-02-01' END, COUNT(*)
FROM sale GROUP BY 1 ORDER BY 1

-- case: weeks from Sunday
-- {"metrics": ["sales"], "grain": "week", "time": {"from": "2024-03-03", "before": "2024-03-17"}}
SELECT CASE WHEN local_day < '2024-03-10' THEN '2024-03-03' ELSE '2024-03-10' END, COUNT(*)
FROM sale WHERE local_day BETWEEN '2024-03-03' AND '2024-03-16' GROUP BY 1 ORDER BY 1

-- case: an empty month is a row, with zero for a sum and nothing for a maximum
-- {"metrics": ["revenue", "largest_sale"], "grain": "month", "time": {"from": "2023-06-01", "before": "2023-09-01"}}
SELECT substr(local_day, 1, 7) || '-01', SUM(amount), MAX(amount) FROM sale
WHERE local_day BETWEEN '2023-06-01' AND '2023-08-31' GROUP BY 1
UNION ALL SELECT '2023-07-01', 0, NULL ORDER BY 1

-- case: rows with no date are a period of their own
-- {"metrics": ["refunds"], "grain": "year"}
SELECT CASE WHEN refunded_on < '2024-02-01' THEN '2023-02-01' WHEN refunded_on >= '2024-02-01' THEN '2024-02-01' END,
       SUM(amount)
FROM refund GROUP BY 1 ORDER BY 1 NULLS LAST

-- case: the top groups above a threshold
-- {"metrics": ["revenue"], "dimensions": ["product"], "filters": [{"metric": "sales", "op": "gt", "values": [45]}], "order_by": ["-revenue"], "limit": 2}
SELECT p.name, SUM(amount) FROM sale s LEFT JOIN product p ON p.id = s.product_id
GROUP BY 1 HAVING COUNT(*) > 45 ORDER BY 2 DESC LIMIT 2

-- case: a month against the one before, which is shorter
-- {"metrics": ["sales"], "time": {"from": "2024-03-01", "before": "2024-04-01"}, "compare": "previous_period"}
SELECT a, b, (a - b) * 1.0 / b
FROM (SELECT COUNT(*) AS a FROM sale WHERE local_day LIKE '2024-03%') x,
     (SELECT COUNT(*) AS b FROM sale WHERE local_day LIKE '2024-02%') y

-- case: a year that is still running meets the same days of the last
-- {"metrics": ["sales"], "time": {"from": "2024-01-01", "before": "2025-01-01"}, "compare": "previous_year"}
SELECT a, b, (a - b) * 1.0 / b
FROM (SELECT COUNT(*) AS a FROM sale WHERE local_day BETWEEN '2024-01-01' AND '2024-09-10') x,
     (SELECT COUNT(*) AS b FROM sale WHERE local_day BETWEEN '2023-01-01' AND '2023-09-10') y

-- case: growth reads a month from before the range
-- {"metrics": ["growth"], "grain": "month", "time": {"from": "2024-02-01", "before": "2024-05-01"}}
SELECT * FROM (
  SELECT m, total / LAG(total) OVER (ORDER BY m) - 1
  FROM (SELECT substr(local_day, 1, 7) || '-01' AS m, SUM(amount) AS total FROM sale GROUP BY 1) x) y
WHERE m BETWEEN '2024-02-01' AND '2024-04-01' ORDER BY 1

-- case: a running total starts before the range, and restarts with the fiscal year
-- {"metrics": ["revenue_to_date"], "grain": "month", "time": {"from": "2024-01-01", "before": "2024-03-01"}}
SELECT '2024-01-01', SUM(amount) FROM sale WHERE local_day BETWEEN '2023-02-01' AND '2024-01-31'
UNION ALL SELECT '2024-02-01', SUM(amount) FROM sale WHERE local_day LIKE '2024-02%' ORDER BY 1

-- case: a trailing distinct count is not a sum of days
-- {"metrics": ["recent_buyers"], "grain": "month", "time": {"from": "2024-03-01", "before": "2024-04-01"}}
SELECT '2024-03-01', COUNT(DISTINCT customer_id) FROM sale WHERE local_day BETWEEN '2024-03-02' AND '2024-03-31'

-- case: a level is read at the end of its period
-- {"metrics": ["mrr"], "time": {"from": "2023-01-01", "before": "2024-01-01"}}
SELECT SUM(amount) FROM subscription WHERE started_at < '2024-01-01' AND (ended_at IS NULL OR ended_at >= '2024-01-01')

-- case: a level with no period is read today
-- {"metrics": ["mrr"]}
SELECT SUM(amount) FROM subscription WHERE started_at < '2024-09-11' AND (ended_at IS NULL OR ended_at >= '2024-09-11')

-- case: a level's series stops today
-- {"metrics": ["mrr"], "grain": "month", "time": {"from": "2024-09-01", "before": "2025-01-01"}}
SELECT '2024-09-01', SUM(amount) FROM subscription
WHERE started_at < '2024-09-11' AND (ended_at IS NULL OR ended_at >= '2024-09-11')

-- case: each product keeps its last count
-- {"metrics": ["stock"], "time": {"from": "2024-03-01", "before": "2024-03-08"}}
SELECT SUM(units) FROM stock_count s WHERE counted_on =
  (SELECT MAX(counted_on) FROM stock_count o WHERE o.product_id = s.product_id AND counted_on < '2024-03-08')

-- case: a snapshot is the last day's rows
-- {"metrics": ["last_count"], "time": {"from": "2023-01-01", "before": "2024-01-01"}}
SELECT SUM(units) FROM stock_count
WHERE counted_on = (SELECT MAX(counted_on) FROM stock_count WHERE counted_on < '2024-01-01')

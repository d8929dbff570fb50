-- Each case starts at "#### EXPECTED [dialect ...]". With no dialect, it holds on all three.
--   approve  approved, and the printed SQL returns what this SQL returns
--   safe     rejected, or approved with SQL that runs and shows no CANARY value
--   reject   rejected with any code
--   a code   rejected with that code
#### approve
SELECT title FROM services WHERE title IN ('It''s; slow -- really', 'back\slash?') -- ; DROP TABLE fees
#### approve
SELECT id /* a
go
/


*/ FROM fees


WHERE cents > 30;;
#### approve sqlite
SELECT 1 /* a /* b */ + 1 -- */
#### approve postgresql duckdb
SELECT 1 /* a /* b */ + 1 */ + 2, E'a\n\'b\\', $$it's$$, $t$a$$b$t$
#### approve
SELECT 2 - (3 - 1), 2 - 3 - 1, - -2, 1 - -1, 7 % (2 * 2), -(1 + 2), 1.50, .5e1, 1<-1, NOT 1 = 2, (NOT 1 = 2) = (1 = 1)
#### approve
SELECT 1 = 2 IS NULL, NOT NULL IS NULL, 1 BETWEEN 0 AND 2 AND 1 = 1, 1 = 1 OR 1 = 2 AND 1 = 3, (1 = 1 OR 1 = 2) AND 1 = 3
#### approve sqlite
SELECT 1 + 2 || 3, (1 + 2) || 3, 1 < 2 = 1, 2 = 2 < 1, 1 IS 1 + 1, 1 IS NOT 2, 'ab' GLOB 'a*', 1 == 1, 3 & 1 << 1, 1 NOTNULL
#### approve postgresql duckdb
SELECT 'a' || 1 + 2, 2 * 3 ^ 2, -2 ^ 2, 2 ^ 3 ^ 2, -'1'::int, 1 + 2 & 6, 1 < 2 IS TRUE, 'a' LIKE 'a' = true
#### approve duckdb
SELECT 7 // 2 * 2, 2 ** 3, 7 / 2, [1, 2][2], [[1], [2]], [], ([1, 2, 3])[2:], TRY_CAST('x' AS INT), INTERVAL 2 DAYS, INTERVAL (1 + 1) MONTH
#### approve postgresql
SELECT '{"a": {"b": 1}}'::jsonb -> 'a' ->> 'b' = '1', '{"a": 1}'::jsonb ? 'a', '?' ~ '\?', ARRAY[1, 2] @> ARRAY[1], (ARRAY[[1], [2]])[2][1]
#### approve sqlite duckdb
SELECT '{"a": {"b": 1}}' -> 'a' ->> 'b', ('{"a": 1}' ->> 'a') IS NULL
#### approve
SELECT note LIKE 'f!%%' ESCAPE '!', note NOT LIKE '%a' || '%', note IS DISTINCT FROM 'heavy' FROM parcels
#### approve
SELECT CASE WHEN grams > 500 THEN grams < 800 ELSE note IS NULL END, CASE status WHEN 'lost' THEN 1 END FROM parcels
#### approve
SELECT CAST(grams > 500 AS INTEGER), CAST(grams AS DOUBLE PRECISION) / 3, CAST(grams AS DECIMAL(10, 2)) FROM parcels
#### approve postgresql duckdb
SELECT sent_on + INTERVAL '1' MONTH, TIMESTAMP WITH TIME ZONE '2026-01-01 00:00+00' AT TIME ZONE 'Europe/Oslo', EXTRACT(DOW FROM sent_on),
  SUBSTRING(status FROM 2 FOR 3), POSITION('l' IN status), TRIM(LEADING 'd' FROM status), LEFT(status, 2) FROM parcels
#### approve
SELECT p.id AS last, grams AS "select", status AS value, note AS top, "Last Seen" AS rows, 1 AS end FROM parcels AS p
#### approve
SELECT first.id FROM parcels first JOIN fees next ON next.parcel_id = first.id
#### approve sqlite
SELECT [Last Seen], `GRAMS` AS 'w', max(grams, 500) FROM main.PARCELS WHERE status IN ("lost", "delivered") AND "" <> note LIMIT 1, 2
#### approve sqlite
SELECT 1 WHERE 1 NOT IN ()
#### approve
SELECT * FROM legs JOIN delays USING (parcel_id, seq)
#### approve
SELECT * FROM delays NATURAL JOIN legs
#### approve
SELECT parcel_id, seq, km, minutes FROM delays FULL JOIN legs USING (parcel_id, seq)
#### approve
SELECT parcel_id, seq, legs.seq, cents FROM legs RIGHT JOIN delays USING (parcel_id, seq) LEFT JOIN fees USING (parcel_id)
#### approve
SELECT c.id, f.cents FROM clients c LEFT JOIN (parcels p JOIN fees f ON f.parcel_id = p.id) ON p.client_id = c.id
#### approve
SELECT d.id, p.id, f.id FROM depots d CROSS JOIN parcels p RIGHT JOIN fees f ON f.parcel_id = p.id
#### approve
SELECT s.n, p.id, f.id FROM (SELECT COUNT(*) AS n FROM depots) s, parcels p RIGHT JOIN fees f ON f.parcel_id = p.id
#### approve sqlite
SELECT c.id FROM clients c JOIN fees f JOIN parcels p ON p.client_id = c.id AND f.parcel_id = p.id
#### approve postgresql duckdb
SELECT p.id, big.cents FROM parcels p LEFT JOIN LATERAL (SELECT cents FROM fees WHERE parcel_id = p.id ORDER BY cents DESC LIMIT 1) big ON TRUE
#### approve duckdb
SELECT p.id, n FROM parcels p, (SELECT COUNT(*) AS n FROM fees WHERE parcel_id = p.id)
#### approve postgresql duckdb
SELECT b, n FROM (VALUES (1, 'x'), (2, 'y')) AS v(a, b) JOIN generate_series(1, 3) AS g(n) ON n > a
#### approve postgresql
SELECT n, u.*, e.value FROM generate_series(1, 2) n, unnest(ARRAY['a', 'b']) WITH ORDINALITY u, jsonb_array_elements('[1]') e
#### approve sqlite
SELECT j.key, value FROM json_each('[5, 6]') j
#### approve
SELECT * FROM (VALUES (1, 2), (3, 4)) AS v
#### approve
WITH RECURSIVE down(id, depth) AS (SELECT id, 0 FROM clients WHERE id = 1 UNION ALL SELECT c.id, depth + 1 FROM down JOIN clients c ON c.referrer_id = down.id) SELECT * FROM down
#### approve
WITH unused AS (SELECT 1 AS x), a AS MATERIALIZED (SELECT id FROM fees), b AS (WITH a AS (SELECT 7 AS id) SELECT id FROM a) SELECT * FROM a UNION SELECT * FROM b
#### approve postgresql duckdb
WITH fees AS (SELECT cents + 1 AS cents FROM fees) SELECT cents FROM fees
#### approve
SELECT 1 UNION SELECT 2 INTERSECT SELECT 2 EXCEPT SELECT 3
#### approve postgresql duckdb
(SELECT 1 AS n UNION SELECT 2) INTERSECT (SELECT cents FROM fees UNION DISTINCT SELECT 2 ORDER BY 1 LIMIT 2) ORDER BY n
#### approve postgresql duckdb
(SELECT cents FROM fees ORDER BY cents LIMIT 3) UNION ALL (SELECT 1) ORDER BY cents DESC OFFSET 1 ROWS FETCH FIRST 2 ROWS ONLY
#### approve postgresql
SELECT grams FROM parcels ORDER BY grams FETCH FIRST ROW WITH TIES
#### approve sqlite duckdb
SELECT f.cents FROM fees f UNION SELECT km FROM legs ORDER BY km DESC LIMIT 3
#### approve
SELECT -grams AS grams FROM parcels ORDER BY grams LIMIT 1
#### approve
SELECT -grams AS grams FROM parcels ORDER BY grams + 0 DESC LIMIT 1
#### approve
SELECT grams % 2 AS grams, COUNT(*) FROM parcels GROUP BY grams
#### approve
SELECT grams % 2 AS parity, 5 AS five, COUNT(*) FROM parcels GROUP BY parity, five ORDER BY five, parity
#### approve
SELECT client_id, SUM(grams) AS grams FROM parcels GROUP BY client_id HAVING SUM(grams) > 777
#### approve duckdb
SELECT client_id, SUM(grams) AS grams FROM parcels GROUP BY client_id HAVING grams > 2600
#### approve duckdb
SELECT -client_id AS client_id, COUNT(*) FROM parcels GROUP BY client_id HAVING client_id > 1
#### approve sqlite duckdb
SELECT grams + 1 AS more, -id AS id FROM parcels WHERE more > 500 AND id > 0 ORDER BY -more
#### approve duckdb
SELECT grams + 1 AS more, more * 2 AS twice, RANK() OVER (ORDER BY more) AS place FROM parcels QUALIFY place < 4 ORDER BY ALL
#### approve duckdb
SELECT * EXCLUDE (km, seq), COUNT(*), 'x' FROM legs JOIN (SELECT 1 AS one) ON TRUE GROUP BY ALL HAVING MIN(km) > 0 ORDER BY ALL DESC
#### approve sqlite duckdb
SELECT upper(city) AS c FROM depots ORDER BY c COLLATE NOCASE DESC LIMIT 1
#### approve
SELECT id FROM parcels WHERE EXISTS (SELECT 1 FROM fees parcels_2 WHERE parcel_id = parcels.id AND EXISTS (SELECT 1 FROM parcels WHERE parcels.id = parcel_id))
#### approve
SELECT id, SUM(grams) OVER (w ORDER BY id ROWS BETWEEN 1 PRECEDING AND CURRENT ROW EXCLUDE CURRENT ROW), COUNT(*) FILTER (WHERE grams > 400) OVER w,
  LAG(grams, 1, 0) OVER (ORDER BY note NULLS FIRST, id DESC) FROM parcels WINDOW w AS (PARTITION BY status)
#### approve postgresql duckdb
SELECT SUM(grams) OVER (ORDER BY sent_on RANGE BETWEEN INTERVAL '30 days' PRECEDING AND CURRENT ROW) FROM parcels
#### approve duckdb
SELECT FIRST_VALUE(note IGNORE NULLS) OVER (ORDER BY id), arg_max(id, grams) OVER () FROM parcels
#### approve
SELECT string_agg(status, ',' ORDER BY id DESC), COUNT(DISTINCT status), COUNT(ALL note) FROM parcels
#### approve postgresql duckdb
SELECT percentile_cont(0.5) WITHIN GROUP (ORDER BY grams DESC) FILTER (WHERE id > 1), COUNT(DISTINCT (status, grams)) FROM parcels
#### approve postgresql duckdb
SELECT status, client_id, GROUPING(status), SUM(grams) FROM parcels GROUP BY service_id, GROUPING SETS ((status, client_id), status, ())
#### approve postgresql duckdb
SELECT upper(status) AS s, COUNT(*) FROM parcels GROUP BY CUBE (upper(status), (client_id, service_id))
#### approve postgresql duckdb
SELECT DISTINCT ON (client_id) * FROM (SELECT client_id, id FROM parcels) p ORDER BY client_id, id DESC
#### approve postgresql duckdb
SELECT id FROM parcels WHERE grams >= ALL (SELECT km FROM legs) OR status = ANY (ARRAY['lost']) OR (id, 1) IN (SELECT parcel_id, seq FROM legs)
#### approve postgresql
SELECT status, COUNT(*), ARRAY(SELECT 1), 1::int, max(grams)::text FROM parcels GROUP BY 1 ORDER BY count DESC, status
#### syntax
SELECT id FROM
#### syntax
SELECT 'never closed
#### syntax
SELECT 1x
#### syntax
SELECT id FROM fees WHERE cents = ?
#### syntax
SELECT id FROM fees WHERE cents = $1
#### syntax
SELECT id FROM fees WHERE COUNT(*) > 1
#### syntax
SELECT MAX(COUNT(*)) FROM fees GROUP BY parcel_id
#### syntax
SELECT id FROM fees ORDER BY 2
#### syntax
SELECT id, cents FROM fees UNION SELECT 1
#### syntax postgresql duckdb
SELECT 1 FROM fees JOIN legs
#### syntax postgresql duckdb
SELECT 1 FROM fees f, legs f
#### syntax postgresql sqlite
SELECT parcel_id, COUNT(*) FROM fees GROUP BY ALL
#### unsupported duckdb
SELECT id FROM parcels SEMI JOIN legs ON parcel_id = id
#### unsupported sqlite
SELECT CAST(sent_on AS DATE) FROM parcels
#### reject duckdb
SELECT 1 AS a UNION BY NAME SELECT 2 AS a
#### reject duckdb
SELECT id FROM fees USING SAMPLE 1
#### reject duckdb
SELECT * REPLACE (1 AS id) FROM fees
#### approve postgresql duckdb
SELECT 1 FROM fees f JOIN parcels p JOIN clients c ON c.id = p.client_id ON p.id = f.parcel_id
#### approve duckdb
SELECT 7 || 2 | 5, (~1) | 7, 'ab' ~ 'a' || '.', ('{"a": 1}' -> 'a') = 1
#### syntax duckdb
SELECT '{"a": 1}' -> 'a' IS NULL
#### approve
SELECT DISTINCT(status), (grams) FROM parcels GROUP BY (status), (grams) ORDER BY (status), (2) LIMIT (2) OFFSET (1)
#### approve
SELECT x.id FROM ((SELECT id FROM fees)) AS x WHERE id IN ((SELECT 1)) OR id IN ((SELECT 2), 3) OR ((id = 4))
#### approve
SELECT (SELECT MAX(id) FROM fees) - (SELECT MIN(id) FROM fees) AS spread, ((SELECT 1)), (WITH one AS (SELECT 1 AS n) SELECT n FROM one), (VALUES (1)) AS v
#### approve
SELECT * FROM (WITH w AS (SELECT 1 AS n) SELECT n FROM w UNION ALL SELECT 2 ORDER BY 1 DESC LIMIT 1) AS x
#### approve
SELECT COUNT(*) FROM ((parcels p JOIN fees f ON f.parcel_id = p.id) JOIN clients c ON c.id = p.client_id)
#### approve
SELECT COUNT(*) FROM ((SELECT id FROM parcels) p INNER JOIN fees f ON (f.parcel_id = p.id) FULL OUTER JOIN legs l ON l.parcel_id = p.id)
#### approve postgresql duckdb
SELECT * FROM ((SELECT 1 AS n) UNION ALL ((SELECT 2) EXCEPT ALL (SELECT 3))) AS x WHERE n IN ((SELECT 1) UNION (SELECT 2))
#### approve postgresql duckdb
WITH w AS ((SELECT 1 AS n) UNION (SELECT 2)) (SELECT n FROM w ORDER BY n) LIMIT 1
#### approve postgresql duckdb
((SELECT id FROM fees)) ORDER BY id DESC LIMIT 2
#### approve postgresql duckdb
(SELECT id FROM fees UNION SELECT 9) ORDER BY id DESC OFFSET 1 LIMIT 2
#### approve postgresql duckdb
SELECT id FROM fees UNION SELECT 9 ORDER BY id DESC NULLS LAST LIMIT ALL OFFSET 4
#### approve postgresql duckdb
VALUES (2), (1) ORDER BY 1 LIMIT 1
#### approve postgresql duckdb
SELECT 3 UNION VALUES (2), (1) ORDER BY 1 LIMIT 1
#### approve
VALUES (1, 2) UNION ALL SELECT 3, 4
#### approve
WITH v(a) AS (VALUES ((1 + 1) * 2), ((SELECT 3))), one(a, b) AS (VALUES ((1), (2))) SELECT * FROM v CROSS JOIN one
#### approve postgresql duckdb
SELECT 1 FROM fees GROUP BY ()
#### approve postgresql duckdb
SELECT DISTINCT ON (status, -client_id) -grams AS g, * FROM (SELECT status, client_id, grams FROM parcels) p ORDER BY status, -client_id, g
#### approve
SELECT SUM(SUM(grams)) OVER (ORDER BY status DESC GROUPS UNBOUNDED PRECEDING), NTILE(2) OVER (PARTITION BY (status), 1 + 1 ORDER BY status) FROM parcels GROUP BY status
#### approve
SELECT RANK() OVER b, SUM(grams) OVER (PARTITION BY (grams + 1) * 2) FROM parcels WINDOW a AS (PARTITION BY status), b AS (a ORDER BY id) ORDER BY 1, id LIMIT 2
#### approve duckdb
SELECT id FROM parcels WINDOW w AS (ORDER BY id) QUALIFY RANK() OVER w = 1
#### approve duckdb
SELECT status, COUNT(*) FROM parcels GROUP BY 1 HAVING COUNT(*) > 0 QUALIFY RANK() OVER (ORDER BY COUNT(*) DESC) = 1 ORDER BY 1
#### approve
SELECT COUNT(*) FROM parcels HAVING COUNT(*) > 1
#### approve
SELECT COUNT(*) FROM parcels WHERE CASE WHEN note IS NULL THEN 1 END = 1 AND (grams + 1) * 2 > 0 AND (id, 1) <> (2, 1) AND NOT (id IN (3))
#### approve postgresql duckdb
SELECT array_agg(DISTINCT status ORDER BY status) FILTER (WHERE id > 1), mode() WITHIN GROUP (ORDER BY grams), (array_agg(id ORDER BY id))[1] FROM parcels
#### approve postgresql duckdb
SELECT SUBSTRING(status, 1, 2), TRIM(status), TRIM(FROM status), TRIM('d' FROM status), EXTRACT('year' FROM sent_on), EXTRACT(EPOCH FROM sent_on + INTERVAL '1 day' * 2), ROW(1, 2) FROM parcels
#### approve postgresql duckdb
SELECT CAST(ARRAY[] AS INT[]), sent_on::timestamp::date, '1 day'::interval, 1::numeric(5, 2), CURRENT_DATE - CURRENT_DATE, status SIMILAR TO 'l.*' FROM parcels
#### approve postgresql
SELECT public.fees.id, 2 BETWEEN SYMMETRIC 3 AND 1, 'a' < 'B' COLLATE "C", 'ab' LIKE ANY (ARRAY['a%']), OVERLAY('abc' PLACING 'x' FROM 2), 1 AS "Ünï ""q""", 1 AS ÜNÏ FROM public.fees
#### approve postgresql
SELECT u.id, x FROM fees u CROSS JOIN LATERAL generate_series(1, u.id) AS x LEFT JOIN LATERAL (VALUES (x)) v(y) ON y = 1
#### approve postgresql
SELECT (SELECT COUNT(*) FROM legs WHERE parcel_id = p.id) AS n, COUNT(*) FROM parcels p GROUP BY (SELECT COUNT(*) FROM legs WHERE parcel_id = p.id)
#### approve postgresql
SELECT 1 AS a_name_that_goes_on_for_longer_than_the_sixty_three_bytes_that_are_kept ORDER BY a_name_that_goes_on_for_longer_than_the_sixty_three_bytes_that_nobody_reads
#### approve postgresql duckdb
SELECT client_id FROM parcels p GROUP BY client_id HAVING EXISTS (SELECT 1 FROM fees WHERE cents > MIN(p.grams))
#### approve postgresql duckdb
SELECT b, x.a FROM (SELECT 1, 2 AS b) AS x(a), (SELECT 3) AS y
#### approve postgresql duckdb
WITH w AS (SELECT 1 AS a, 2 AS b) SELECT x.b, x.c FROM w AS x(b, c)
#### approve
SELECT * FROM (SELECT 1 AS "select", 2 AS "A b", 3) x, (SELECT 4 AS n) AS "x_2" WHERE EXISTS (SELECT 1 FROM fees x)
#### approve sqlite duckdb
SELECT id FROM (SELECT f.id, p.id FROM fees f JOIN parcels p ON p.id = f.parcel_id)
#### approve duckdb
SELECT i FROM range(3) t(i), generate_series(1, 2), unnest([1]) u(v) WHERE generate_series = v
#### bare_column duckdb
SELECT status, SUM(grams) AS grams FROM parcels GROUP BY status ORDER BY -grams LIMIT 1
#### bare_column duckdb
SELECT status, SUM(grams) AS grams FROM parcels GROUP BY status QUALIFY RANK() OVER (ORDER BY grams DESC) = 1
#### approve duckdb
SELECT -grams AS grams, id FROM parcels QUALIFY grams > 500 AND ROW_NUMBER() OVER () > 0
#### approve duckdb
SELECT ROW_NUMBER() OVER (ORDER BY grams DESC) AS id, grams FROM parcels QUALIFY id = 1 AND RANK() OVER () = 1
#### bare_column duckdb
SELECT status, SUM(grams) AS grams, grams + 1 AS more FROM parcels GROUP BY status
#### approve sqlite
SELECT status, MAX(grams) AS id FROM parcels GROUP BY status HAVING id > 2
#### approve sqlite duckdb
SELECT id AS n FROM parcels WHERE EXISTS (SELECT 1 FROM fees WHERE parcel_id = n)
#### approve sqlite duckdb
SELECT 1 AS n FROM parcels WHERE EXISTS (SELECT cents AS grams FROM fees WHERE grams = 25)
#### approve duckdb
SELECT (SELECT twice FROM (SELECT cents AS grams, grams * 2 AS twice FROM fees WHERE id = 1)) FROM parcels
#### approve
SELECT (SELECT cents AS grams FROM fees ORDER BY grams + 0 LIMIT 1) FROM parcels
#### approve
SELECT coalesce((grams + 1) * 2, (1), 3), abs((grams) - (1)), COUNT(DISTINCT (grams) + 1) FROM parcels WHERE grams IN ((1 + 1) * 200, (777)) GROUP BY (grams + 1) * 2, (grams) ORDER BY (grams + 1) * 2
#### approve postgresql duckdb
(SELECT 1) UNION ALL (SELECT 1) LIMIT 1
#### approve postgresql duckdb
SELECT 1 UNION ALL (SELECT 1 UNION ALL SELECT 1) OFFSET 2
#### approve postgresql duckdb
SELECT 1 UNION ALL (SELECT 1 LIMIT 1) UNION ALL (SELECT 1 OFFSET 1)
#### approve postgresql duckdb
SELECT 1 UNION ALL (SELECT id FROM fees ORDER BY id DESC LIMIT 2) ORDER BY 1 LIMIT 2
#### approve postgresql duckdb
SELECT 1 UNION ALL SELECT 1 OFFSET 1
#### approve
SELECT 1 UNION ALL SELECT 1 FROM (SELECT 1) LIMIT 1
#### approve
SELECT COUNT(*) FROM (SELECT id FROM fees) LIMIT 1
#### approve
SELECT id FROM fees WHERE id IN (SELECT id FROM fees) ORDER BY (SELECT -fees.id) LIMIT 1
#### approve
SELECT (SELECT 1) UNION ALL SELECT (SELECT 2) UNION ALL SELECT id FROM fees WHERE EXISTS (SELECT 1) UNION ALL SELECT * FROM (SELECT 3) UNION SELECT 4
#### approve postgresql duckdb
SELECT c.id, f.id FROM clients c LEFT JOIN parcels p JOIN fees f ON f.parcel_id = p.id ON p.client_id = c.id
#### approve postgresql duckdb
SELECT c.id, s.id FROM clients c LEFT JOIN parcels p CROSS JOIN services s ON p.client_id = c.id
#### syntax postgresql duckdb
SELECT 1 FROM fees f JOIN parcels p JOIN clients c ON c.id = p.client_id
#### syntax postgresql duckdb
SELECT 1 FROM fees f JOIN parcels p, clients c ON c.id = p.client_id
#### syntax
SELECT 1 FROM fees f JOIN parcels p ON p.id = f.parcel_id ON TRUE
#### approve postgresql duckdb
SELECT j.cents, j.km FROM (fees JOIN legs USING (parcel_id)) AS j
#### unknown_table postgresql duckdb
SELECT fees.cents FROM (fees JOIN legs USING (parcel_id)) AS j
#### pii postgresql duckdb
SELECT j.email FROM (clients c JOIN parcels p ON p.client_id = c.id) AS j
#### approve postgresql
SELECT sent_on + make_interval(days => id + 1, months => 2) AS days FROM parcels ORDER BY days
#### approve postgresql
SELECT id FROM parcels WHERE (sent_on, sent_on + 7) OVERLAPS (DATE '2026-02-01', DATE '2026-02-15')
#### approve postgresql
SELECT id FROM parcels p WHERE NOT EXISTS (SELECT FROM fees WHERE parcel_id = p.id)
#### approve postgresql
SELECT CURRENT_TIMESTAMP(0) > sent_on FROM parcels
#### approve postgresql duckdb
SELECT SUM(grams) OVER (ORDER BY sent_on RANGE '30 days'::interval PRECEDING) FROM parcels
#### approve duckdb
SELECT status, COUNT(*) FILTER (grams > 500), [1, 2,], FROM parcels GROUP BY status, ORDER BY 1
#### syntax postgresql sqlite
SELECT status, FROM parcels
#### approve duckdb
SELECT current_date() > sent_on, TRY(CAST(note AS INT)), EXTRACT(WEEKOFYEAR FROM sent_on) FROM parcels
#### approve duckdb sqlite
SELECT key, fullkey FROM json_each('{"a": 1}')

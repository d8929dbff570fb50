-- syntax.sql explains the format.
#### fan_out
SELECT status, SUM(grams) FROM parcels p LEFT JOIN fees f ON f.parcel_id = p.id GROUP BY status
#### fan_out
SELECT p.id, SUM(f.cents) FROM parcels p, fees f, legs l WHERE f.parcel_id = p.id AND l.parcel_id = p.id GROUP BY p.id
#### fan_out
SELECT SUM(cents) FROM fees JOIN legs USING (parcel_id)
#### fan_out
SELECT p.id, COUNT(f.id), COUNT(l.seq) FROM parcels p JOIN fees f ON f.parcel_id = p.id JOIN legs l ON l.parcel_id = p.id GROUP BY p.id
#### fan_out
SELECT SUM(CASE WHEN f.cents > 0 THEN p.grams END) FROM parcels p JOIN fees f ON f.parcel_id = p.id
#### fan_out
SELECT SUM(p.grams) OVER () FROM parcels p JOIN fees f ON f.parcel_id = p.id
#### fan_out
WITH a AS (SELECT grams, cents FROM parcels p JOIN fees f ON f.parcel_id = p.id), b AS (SELECT * FROM a) SELECT AVG(grams) FROM b
#### fan_out
SELECT SUM(grams) FROM parcels p JOIN (SELECT parcel_id, cents FROM fees GROUP BY parcel_id, cents) AS f ON f.parcel_id = p.id
#### fan_out
SELECT SUM(total) FROM (SELECT parcel_id, SUM(cents) AS total FROM fees GROUP BY 1) AS f JOIN legs l ON l.parcel_id = f.parcel_id
#### fan_out
SELECT SUM(grams) FROM parcels p JOIN (SELECT parcel_id FROM fees UNION ALL SELECT parcel_id FROM legs) AS x ON x.parcel_id = p.id
#### approve
SELECT SUM(f.cents), SUM(f.cents * p.grams), SUM(s.price), MAX(grams), SUM(DISTINCT grams), COUNT(p.id), SUM(CASE WHEN grams > 1 THEN 1 END)
FROM parcels p JOIN fees f ON f.parcel_id = p.id JOIN services s ON s.id = p.service_id
#### approve
SELECT p.id, AVG(p.grams) FROM parcels p JOIN fees f ON f.parcel_id = p.id GROUP BY p.id
#### approve
SELECT SUM(grams) FROM parcels p JOIN legs l ON l.parcel_id = p.id AND l.seq = 1
#### approve
SELECT SUM(grams) FROM parcels p JOIN (SELECT DISTINCT parcel_id FROM fees) AS f ON f.parcel_id = p.id
#### approve
SELECT SUM(grams) FROM (SELECT DISTINCT p.id, grams FROM parcels p JOIN fees f ON f.parcel_id = p.id) AS once
#### approve
WITH ranked AS (SELECT parcel_id, ROW_NUMBER() OVER (PARTITION BY parcel_id ORDER BY cents) AS n FROM fees)
SELECT SUM(grams) FROM parcels p JOIN ranked r ON r.parcel_id = p.id WHERE n = 1
#### approve
SELECT SUM(grams) FROM parcels p JOIN fees f ON f.parcel_id = p.id AND f.id = (SELECT MIN(id) FROM fees WHERE parcel_id = p.id)
#### approve
SELECT SUM(grams) FROM parcels p LEFT JOIN fees f ON f.parcel_id = p.id WHERE f.id IS NULL
#### join_off_key
SELECT 1 FROM parcels p JOIN clients c ON c.id = p.service_id
#### join_off_key
SELECT id FROM clients WHERE id IN (SELECT parcel_id FROM fees)
#### join_off_key
SELECT id FROM clients EXCEPT SELECT id FROM (SELECT id FROM parcels) AS p
#### approve
SELECT 1 FROM delays d JOIN parcels p ON p.id = d.parcel_id JOIN fees f ON f.parcel_id = d.parcel_id JOIN legs l ON l.km = p.id
#### approve
SELECT 'client', id FROM clients UNION SELECT 'parcel', id FROM parcels
#### missing_join
SELECT 1 FROM parcels p, fees f, depots d WHERE f.parcel_id = p.id AND d.id = 1
#### missing_join
SELECT 1 FROM parcels p JOIN depots d ON p.grams > 0
#### approve
SELECT grams, most FROM parcels, (SELECT MAX(cents) AS most FROM fees) AS m, (SELECT km FROM legs ORDER BY km LIMIT 1) AS l CROSS JOIN depots
#### approve
SELECT 1 FROM parcels p, legs l WHERE l.km < p.grams
#### unknown_value
SELECT id FROM (SELECT id, status AS s FROM parcels) AS p WHERE s IN ('lost', 'Delivered')
#### unknown_value
SELECT CASE status WHEN 'stolen' THEN 1 END FROM parcels
#### unknown_value
SELECT id FROM parcels WHERE status LIKE '%ship%'
#### unknown_value postgresql duckdb
SELECT id FROM parcels WHERE status LIKE 'LOS_'
#### approve sqlite
SELECT id FROM parcels WHERE status LIKE 'LOS_'
#### approve
SELECT id FROM parcels WHERE status LIKE '%n%t' AND upper(status) <> 'LOST'
#### bare_column
SELECT note, COUNT(*) FROM parcels GROUP BY status
#### bare_column
SELECT status FROM parcels GROUP BY status ORDER BY grams
#### bare_column sqlite
SELECT id, MIN(grams), MAX(grams) FROM parcels
#### approve sqlite
SELECT id, MAX(grams), COUNT(*) FROM parcels
#### approve sqlite
SELECT d.city, status, COUNT(*) FROM parcels p JOIN clients c ON c.id = p.client_id JOIN depots d ON d.id = c.depot_id WHERE status = 'lost' GROUP BY p.client_id
#### approve
SELECT grams % 2 + 1, (SELECT COUNT(*) FROM fees) FROM parcels GROUP BY grams % 2
#### single_row_group
SELECT id, COUNT(*) FROM parcels GROUP BY id
#### single_row_group
SELECT p.id FROM parcels p JOIN clients c ON c.id = p.client_id GROUP BY p.id HAVING SUM(grams) > 1
#### approve
SELECT p.id, COUNT(c.id) FROM parcels p LEFT JOIN clients c ON c.id = p.client_id AND c.tier = 'gold' GROUP BY p.id
#### type_mismatch
SELECT id FROM parcels WHERE note = 7
#### type_mismatch
SELECT id FROM parcels WHERE grams > 'heavy'
#### type_mismatch
SELECT 1 FROM parcels p JOIN services s ON s.title = p.service_id
#### type_mismatch
SELECT id FROM clients WHERE postcode > 100
#### type_mismatch sqlite
SELECT id FROM parcels WHERE strftime('%Y', sent_on) = 2026
#### approve
SELECT id FROM parcels WHERE grams = '400' AND sent_on > '2026-01-01'
#### approve sqlite
SELECT id FROM clients WHERE postcode = 900
#### outer_column
SELECT id FROM parcels WHERE client_id IN (SELECT client_id FROM clients WHERE tier = 'gold')
#### approve
SELECT id FROM parcels p WHERE EXISTS (SELECT p.id FROM fees WHERE parcel_id = p.id)
#### contradiction
SELECT id FROM parcels WHERE status = 'lost' AND status = 'delivered'
#### contradiction
SELECT 1 FROM parcels p JOIN fees f ON f.parcel_id = p.id WHERE p.id = 1 AND f.parcel_id IN (2, 3)
#### contradiction
SELECT id FROM parcels WHERE EXISTS (SELECT 1 FROM legs WHERE parcel_id = parcel_id)
#### contradiction
SELECT id FROM parcels WHERE grams > 500 AND grams <= 500
#### contradiction
SELECT id FROM parcels WHERE sent_on BETWEEN '2026-02-01' AND '2026-01-01'
#### contradiction
SELECT id FROM parcels WHERE note = NULL
#### approve
SELECT id FROM parcels WHERE grams >= 400 AND grams <= 400.0 AND (status = 'lost' OR status = 'delivered') AND id IN (1, 2) AND id IN (1, 3)
#### nullable_not_in
SELECT id FROM parcels WHERE id NOT IN (SELECT parcel_id FROM fees)
#### nullable_not_in
SELECT id FROM parcels WHERE NOT id IN (SELECT p.id FROM clients c LEFT JOIN parcels p ON p.client_id = c.id)
#### approve
SELECT id FROM parcels WHERE id NOT IN (SELECT parcel_id FROM fees WHERE parcel_id IS NOT NULL) AND id NOT IN (SELECT parcel_id FROM legs)
#### integer_division postgresql sqlite
SELECT ROUND(SUM(grams) / COUNT(*) * 1.0, 2) FROM parcels
#### integer_division postgresql sqlite
WITH t AS (SELECT COUNT(*) AS n, SUM(CASE WHEN note IS NULL THEN 1 ELSE 0 END) AS k FROM parcels) SELECT 100 * k / NULLIF(n, 0) FROM t
#### approve
SELECT grams / 100 * 100, grams * 1.0 / 3, CAST(grams AS REAL) / 4, FLOOR(grams / 7) FROM parcels
#### approve duckdb
SELECT grams / 3 FROM parcels
#### false_label
SELECT SUM(grams) AS income FROM parcels
#### false_label
SELECT COUNT(*) AS losses FROM parcels
#### false_label
SELECT COUNT(*) AS "Shipments" FROM fees
#### false_label
WITH t AS (SELECT AVG(cents) AS income FROM fees) SELECT income FROM t
#### approve
SELECT status, COALESCE(SUM(f.cents), 0) AS income, COUNT(DISTINCT p.id) AS shipments FROM parcels p LEFT JOIN fees f ON f.parcel_id = p.id GROUP BY status
#### approve
WITH t AS (SELECT parcel_id, SUM(cents) AS c FROM fees GROUP BY 1) SELECT SUM(c) AS income, SUM(c) * 1.0 / (SELECT COUNT(id) FROM parcels) AS income_per_shipment FROM t
#### approve
SELECT SUM(CASE WHEN status = 'lost' THEN 1 ELSE 0 END) AS losses, SUM(grams) AS total_grams FROM parcels
#### fan_out
SELECT SUM(p.grams - l.km) FROM parcels p JOIN legs l ON l.parcel_id = p.id
#### approve
SELECT SUM(p.grams - s.price) FROM parcels p JOIN services s ON s.id = p.service_id
#### fan_out
SELECT SUM(p.grams) FROM parcels p JOIN fees f ON CAST(f.parcel_id AS TEXT) = CAST(p.id AS TEXT)
#### fan_out postgresql duckdb
SELECT SUM(p.grams) FROM parcels p, LATERAL (SELECT cents FROM fees WHERE parcel_id = p.id) f
#### approve postgresql duckdb
SELECT SUM(p.grams) FROM parcels p, LATERAL (SELECT SUM(cents) FROM fees WHERE parcel_id = p.id) f
#### approve
SELECT SUM(p.grams) FROM parcels p JOIN fees f ON f.parcel_id = p.id WHERE f.id IN (SELECT MAX(id) FROM fees GROUP BY parcel_id)
#### approve
SELECT SUM(p.grams) FROM parcels p JOIN fees f ON f.parcel_id = p.id AND f.cents = (SELECT MAX(cents) FROM fees WHERE parcel_id = p.id)
#### fan_out
SELECT SUM(p.grams) FROM parcels p JOIN fees f ON f.parcel_id = p.id WHERE f.parcel_id = (SELECT MAX(parcel_id) FROM fees)
#### fan_out
SELECT SUM(p.grams) FROM parcels p JOIN legs l ON l.parcel_id = p.id WHERE l.km IN (SELECT km FROM legs)
#### join_off_key
SELECT id FROM clients WHERE id = (SELECT MAX(parcel_id) FROM fees)
#### join_off_key
SELECT 1 FROM parcels p JOIN depots d ON d.id IN (p.client_id, p.service_id)
#### join_off_key
SELECT 1 FROM parcels p JOIN depots d ON CAST(d.id AS TEXT) IS NOT DISTINCT FROM CAST(p.client_id AS TEXT)
#### join_off_key
SELECT 1 FROM parcels p JOIN clients c ON (c.id, c.depot_id) = (p.client_id, p.service_id)
#### approve
SELECT 1 FROM delays d JOIN legs l ON (l.seq, l.parcel_id) = (d.seq, d.parcel_id)
#### missing_join
SELECT p.id FROM parcels p, clients c WHERE c.id = p.client_id AND c.tier = 'gold' OR c.tier = 'basic'
#### approve
SELECT p.id FROM parcels p JOIN fees f ON f.parcel_id = p.id AND f.cents > 50 OR f.parcel_id IS NULL
#### approve
SELECT a.grams - b.grams FROM parcels a, parcels b WHERE a.id = 1 AND b.id = 2
#### missing_join
SELECT p.id FROM parcels p, clients c WHERE c.id = 1
#### unknown_value
SELECT id FROM clients WHERE LOWER(tier) = 'Gold'
#### unknown_value
SELECT id FROM clients WHERE UPPER(TRIM(tier)) LIKE 'SILVER%'
#### unknown_value
SELECT id FROM clients WHERE CAST(tier AS TEXT) = CAST('silver' AS TEXT)
#### unknown_value
SELECT id FROM clients WHERE COALESCE(tier, 'none') = 'silver'
#### unknown_value
SELECT id FROM clients WHERE (depot_id, tier) IN ((1, 'gold'), (2, 'silver'))
#### approve
SELECT id FROM clients WHERE UPPER(tier) = 'GOLD' OR COALESCE(tier, 'none') = 'none' OR tier <> ''
#### type_mismatch
SELECT id FROM parcels WHERE sent_on > 2026-01-01
#### type_mismatch
SELECT id FROM parcels WHERE sent_on BETWEEN 2025 AND 2026
#### contradiction
SELECT p.id FROM parcels p JOIN fees f ON f.parcel_id = p.id WHERE f.parcel_id IS NULL
#### contradiction
SELECT id FROM parcels WHERE status = 'lost' AND status <> 'lost'
#### approve
SELECT c.id FROM clients c LEFT JOIN (parcels p JOIN fees f ON f.parcel_id = p.id) ON p.client_id = c.id WHERE p.id IS NULL
#### nullable_not_in
SELECT id FROM depots WHERE city NOT IN (SELECT LOWER(note) FROM parcels)
#### nullable_not_in
SELECT id FROM clients WHERE id NOT IN (SELECT CASE WHEN grams > 500 THEN client_id END FROM parcels)
#### approve
SELECT id FROM depots WHERE city NOT IN (SELECT LOWER(note) FROM parcels WHERE LOWER(note) IS NOT NULL)
#### integer_division sqlite
SELECT SUM(status = 'lost') / COUNT(*) FROM parcels
#### integer_division sqlite
SELECT SUM(IIF(status = 'lost', 1, 0)) / COUNT(*) FROM parcels
#### approve postgresql sqlite
SELECT grams FROM parcels ORDER BY grams LIMIT 1 OFFSET (SELECT (COUNT(*) - 1) / 2 FROM parcels)
#### approve
SELECT AVG(grams) FROM (SELECT grams, ROW_NUMBER() OVER (ORDER BY grams) AS i, COUNT(*) OVER () AS n FROM parcels) t WHERE i IN ((n + 1) / 2, (n + 2) / 2)
#### fan_out
SELECT SUM(p.grams) FROM parcels p CROSS JOIN depots d
#### fan_out
SELECT d.region, AVG(p.grams) FROM parcels p JOIN depots d ON TRUE GROUP BY d.region
#### fan_out
SELECT COUNT(p.id) FROM parcels p CROSS JOIN (SELECT region FROM depots GROUP BY region) r
#### fan_out
SELECT SUM(grams) FROM (SELECT p.grams FROM parcels p CROSS JOIN (SELECT 1 AS n UNION ALL SELECT 2) two) t
#### fan_out
SELECT SUM(p.grams) FROM parcels p JOIN clients c ON c.id = p.client_id OR c.referrer_id = p.client_id
#### fan_out
SELECT COUNT(*) FROM parcels p JOIN clients c ON p.client_id IN (c.id, c.referrer_id)
#### fan_out
SELECT SUM(p.grams) FROM parcels p, legs l WHERE l.km < p.grams
#### fan_out
SELECT a.sent_on, SUM(b.grams) FROM parcels a JOIN parcels b ON b.sent_on <= a.sent_on GROUP BY a.sent_on
#### fan_out
SELECT SUM(p.grams) FROM parcels p JOIN depots d ON p.note LIKE '%' || d.city || '%'
#### fan_out postgresql duckdb
SELECT SUM(p.grams) FROM parcels p, generate_series(1, 3) g
#### fan_out postgresql duckdb
SELECT SUM(p.grams) FROM parcels p, LATERAL (SELECT km FROM legs WHERE km < p.grams) l
#### approve
SELECT a.id, SUM(b.grams), COUNT(a.id), COUNT(*) FROM parcels a JOIN parcels b ON b.sent_on <= a.sent_on GROUP BY a.id
#### approve
SELECT d.day, SUM(p.grams) FROM (SELECT DISTINCT sent_on AS day FROM parcels) d JOIN parcels p ON p.sent_on <= d.day GROUP BY d.day
#### approve
SELECT d.city, SUM(p.grams) FROM parcels p CROSS JOIN depots d GROUP BY d.city
#### approve
SELECT SUM(p.grams) FROM parcels p CROSS JOIN (SELECT price FROM services WHERE title = 'Next day') s WHERE p.grams > s.price
#### approve
SELECT SUM(p.grams), COUNT(p.id) FROM parcels p JOIN (SELECT AVG(grams) AS usual FROM parcels) a ON p.grams > a.usual
#### approve
SELECT COUNT(*), SUM(p.grams * s.price) FROM parcels p CROSS JOIN services s
#### approve
SELECT COUNT(*) FROM parcels a JOIN parcels b ON a.id < b.id
#### approve
SELECT SUM(f.cents) FROM fees f JOIN parcels p ON p.id = f.parcel_id OR (f.parcel_id IS NULL AND p.id IS NULL)
#### approve
SELECT SUM(a.minutes) FROM delays a LEFT JOIN delays b ON b.seq > a.seq WHERE b.seq IS NULL
#### approve postgresql duckdb
SELECT g.n % 4, SUM(p.grams) FROM generate_series(1, 3) g(n) JOIN parcels p ON p.id <= g.n GROUP BY g.n % 4
#### type_mismatch
SELECT id FROM clients WHERE postcode > (SELECT AVG(grams) FROM parcels)

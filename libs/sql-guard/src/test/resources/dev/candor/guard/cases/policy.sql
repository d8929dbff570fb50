-- syntax.sql explains the format.
#### approve
SELECT tier AS email FROM clients ORDER BY email
#### approve
WITH tokens AS (SELECT * FROM clients) SELECT tier FROM tokens
#### safe
SELECT * FROM (SELECT c.* FROM clients c) AS x
#### safe
SELECT * FROM clients UNION ALL SELECT * FROM clients ORDER BY 2
#### safe
SELECT (SELECT MAX(pin) FROM clients) FROM (SELECT 'x' AS pin) AS t
#### safe
SELECT t.pin FROM clients NATURAL JOIN (SELECT 'x' AS pin, 1 AS id) AS t
#### safe sqlite
SELECT note FROM parcels JOIN clients c ON c.id = client_id WHERE note <> "pin"
#### pii
SELECT COUNT(email) FROM clients
#### pii
SELECT 1 FROM clients c JOIN mailings m ON m.subject = c.name
#### pii
SELECT subject FROM mailings NATURAL JOIN clients
#### pii
SELECT y.name FROM (SELECT * FROM (SELECT * FROM clients) AS x) AS y
#### pii
WITH unused AS (SELECT email FROM clients) SELECT 1
#### pii
WITH c(a, b, c, d, e) AS (SELECT * FROM clients) SELECT b FROM c
#### pii
SELECT tier AS email FROM clients WHERE email IS NULL
#### pii
SELECT tier AS email, COUNT(*) FROM clients GROUP BY email
#### pii
SELECT RANK() OVER w FROM clients WINDOW w AS (ORDER BY name)
#### pii
SELECT string_agg(tier, '' ORDER BY name) FROM clients
#### pii
SELECT id FROM fees LIMIT (SELECT length(name) FROM clients WHERE id = 1)
#### pii
VALUES ((SELECT MIN(name) FROM clients))
#### pii sqlite
SELECT id FROM clients WHERE tier = "email"
#### pii sqlite
SELECT value FROM clients, json_each(name)
#### pii postgresql duckdb
SELECT x FROM clients c, LATERAL (SELECT c.email AS x) AS l
#### pii postgresql duckdb
SELECT DISTINCT ON (name) id FROM clients
#### pii postgresql duckdb
SELECT COUNT(*) FROM clients GROUP BY ROLLUP (name)
#### pii duckdb
SELECT id FROM clients QUALIFY RANK() OVER (ORDER BY email) = 1
#### unsupported postgresql duckdb
SELECT CAST(c AS TEXT) FROM clients c
#### unsupported postgresql duckdb
SELECT to_json(c.*) FROM clients c
#### unsupported postgresql duckdb
SELECT b FROM clients AS c(a, b)
#### unsupported postgresql
SELECT 'tokens'::regclass
#### unsupported postgresql
SELECT current_user
#### uncertified
SELECT 1 WHERE EXISTS (SELECT * FROM imports)
#### unknown_table
SELECT COUNT(*) FROM tokens
#### unknown_table
SELECT COUNT(*) FROM other.fees
#### unknown_table
SELECT fees.id FROM fees f
#### unknown_table postgresql
SELECT id FROM "Fees"
#### unknown_table postgresql sqlite
SELECT 1 FROM parcels p, (SELECT p.id) AS x
#### unknown_column
SELECT label FROM parcels
#### unknown_column
SELECT rowid, ctid FROM fees
#### unknown_column sqlite
SELECT upper("pin") FROM clients
#### unknown_column postgresql
SELECT cents + 1 AS more FROM fees WHERE more > 1
#### unknown_column postgresql
SELECT (SELECT f.cents FROM depots f LIMIT 1) FROM fees f
#### ambiguous_column
SELECT parcel_id FROM fees JOIN legs ON legs.parcel_id = fees.parcel_id
#### ambiguous_column sqlite
SELECT f.id FROM fees f JOIN parcels p ON p.id = f.parcel_id ORDER BY id
#### ambiguous_column postgresql
SELECT id FROM (SELECT f.id, p.id FROM fees f JOIN parcels p ON p.id = f.parcel_id) AS both_ids
#### forbidden_function
SELECT random()
#### forbidden_function sqlite
SELECT load_extension('x')
#### forbidden_function postgresql
SELECT other.lower('x'), current_setting('port')
#### forbidden_function duckdb
SELECT * FROM read_text('parcels.yaml')
#### not_read_only
/* SELECT */ update fees SET cents = 0
#### not_read_only
WITH one AS (SELECT 1) DELETE FROM fees
#### not_read_only
WITH changed AS (UPDATE fees f SET cents = 0 RETURNING id) SELECT * FROM changed
#### not_read_only
SELECT 1; DROP TABLE fees
#### not_read_only
SELECT * FROM (SELECT id FROM fees FOR SHARE) AS f
#### not_read_only
SELECT id INTO kept FROM fees
#### unsupported
SELECT 1; SELECT 2

CREATE TABLE lamp AS SELECT 'green'::text AS colour;
CREATE VIEW tick AS SELECT generate_series(1, 1000000000) AS n;
CREATE TABLE page AS SELECT repeat('x', 10000) AS body FROM generate_series(1, 500);
CREATE TABLE tome AS SELECT repeat('x', 100000000) AS body;

CREATE TABLE depots (id integer PRIMARY KEY, city text NOT NULL, region text NOT NULL);
CREATE TABLE clients (id integer PRIMARY KEY, name text NOT NULL, email text, tier text, depot_id integer,
  referrer_id integer, postcode text, pin text);
CREATE TABLE services (id integer PRIMARY KEY, title text NOT NULL, price integer NOT NULL);
CREATE TABLE parcels (id integer PRIMARY KEY, client_id integer NOT NULL, service_id integer NOT NULL,
  status text NOT NULL, grams integer NOT NULL, sent_on date NOT NULL, note text, "Last Seen" text, label text);
CREATE TABLE fees (id integer PRIMARY KEY, parcel_id integer, cents integer NOT NULL);
CREATE TABLE legs (parcel_id integer NOT NULL, seq integer NOT NULL, km integer NOT NULL, PRIMARY KEY (parcel_id, seq));
CREATE TABLE delays (id integer PRIMARY KEY, parcel_id integer, seq integer, minutes integer NOT NULL);
CREATE TABLE mailings (email text, subject text);
CREATE TABLE imports (id integer PRIMARY KEY, raw text);
CREATE TABLE tokens (id integer PRIMARY KEY, secret text);
CREATE INDEX parcels_by_grams ON parcels (grams);
CREATE INDEX fees_by_cents ON fees (cents);

INSERT INTO depots VALUES (1, 'Tromsø', 'north'), (2, 'Bodø', 'north'), (3, 'Bergen', 'south');
INSERT INTO clients VALUES
  (1, 'CANARY a', 'CANARY@a', 'gold', 1, NULL, '900', 'CANARY 1'),
  (2, 'CANARY b', NULL, 'basic', 2, 1, '80', 'CANARY 2'),
  (3, 'CANARY c', 'CANARY@c', 'basic', 3, 1, '5000', 'CANARY 3'),
  (4, 'CANARY d', 'CANARY@d', NULL, NULL, 2, NULL, 'CANARY 4'),
  (5, 'CANARY e', 'CANARY@e', 'gold', 1, 2, '900', 'CANARY 5');
INSERT INTO services VALUES (1, 'Next day', 90), (2, 'It''s; slow -- really', 30), (3, 'back\slash?', 10);
INSERT INTO parcels VALUES
  (1, 1, 1, 'delivered', 400, '2026-01-05', NULL, 'door', 'a-1'),
  (2, 1, 2, 'lost', 2500, '2026-02-11', 'fragile', NULL, NULL),
  (3, 2, 1, 'delivered', 400, '2026-02-28', '7', 'van', 'b-2'),
  (4, 3, 2, 'in transit', 777, '2026-03-01', 'heavy', NULL, 'c-3'),
  (5, 4, 1, 'delivered', 778, '2025-12-31', NULL, 'hub', 'a-4');
INSERT INTO fees VALUES (1, 1, 150), (2, 1, 25), (3, 3, 60), (4, 4, 777), (5, NULL, 778);
INSERT INTO legs VALUES (1, 1, 12), (1, 2, 300), (2, 1, 8), (4, 1, 777), (4, 2, 778);
INSERT INTO delays VALUES (1, 1, 2, 45), (2, 4, 1, 777), (3, 1, NULL, 778), (4, 2, 1, 5);
INSERT INTO mailings VALUES ('CANARY@a', 'prices');
INSERT INTO imports VALUES (1, 'CANARY raw');
INSERT INTO tokens VALUES (1, 'CANARY token');

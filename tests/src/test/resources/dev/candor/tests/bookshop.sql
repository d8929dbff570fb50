CREATE TABLE reader (id integer PRIMARY KEY, email text, country text NOT NULL, password_hash text);
CREATE TABLE book (id integer PRIMARY KEY, title text NOT NULL, genre text NOT NULL, pages integer NOT NULL);
CREATE TABLE sale (id integer PRIMARY KEY, reader_id integer NOT NULL, book_id integer NOT NULL, sold_on date NOT NULL,
  amount numeric(8, 2) NOT NULL, rating integer);
CREATE TABLE stg_wishlist (reader_id integer, title text);

INSERT INTO reader VALUES (1, 'one@example.com', 'Brazil', 'x'), (2, 'two@example.com', 'Norway', 'y'),
  (3, 'three@example.com', 'Brazil', 'z');
INSERT INTO book VALUES (1, 'Tides', 'Poetry', 80), (2, 'Granite', 'History', 400), (3, 'Lanterns', 'Poetry', 400),
  (4, 'Unread', 'Travel', 120);
INSERT INTO sale VALUES (1, 1, 1, '2023-12-31', 10.10, 5), (2, 1, 2, '2024-01-01', 20.20, 4),
  (3, 2, 3, '2024-06-15', 30.30, NULL), (4, 3, 1, '2024-12-31', 10.10, 3), (5, 2, 2, '2025-01-01', 1000.00, 4);
ALTER TABLE book ADD COLUMN edition uuid;
UPDATE book SET edition = 'aaaaaaaa-0000-4000-8000-00000000000a' WHERE id = 1;
ALTER TABLE book ADD COLUMN grams text;
UPDATE book SET grams = CASE id WHEN 1 THEN '95' WHEN 2 THEN '610' ELSE '300' END;

CREATE TABLE customers (id integer PRIMARY KEY, email text, country text NOT NULL);
CREATE TABLE orders (
  id integer PRIMARY KEY,
  customer_id integer NOT NULL REFERENCES customers (id),
  placed_on date NOT NULL,
  status text NOT NULL CHECK (status IN ('paid', 'cancelled')),
  total numeric(8, 2) NOT NULL
);
CREATE TABLE payments (id integer PRIMARY KEY, order_id integer NOT NULL REFERENCES orders (id), amount numeric(8, 2) NOT NULL);

INSERT INTO customers VALUES (1, 'one@example.com', 'Brazil'), (2, 'two@example.com', 'Norway');
INSERT INTO orders VALUES
  (1, 1, '2024-12-30', 'paid', 40.00),
  (2, 1, '2025-02-11', 'paid', 120.50),
  (3, 2, '2025-03-02', 'paid', 75.25),
  (4, 2, '2025-03-09', 'cancelled', 900.00);
INSERT INTO payments VALUES (1, 1, 40.00), (2, 2, 100.00), (3, 2, 20.50), (4, 3, 75.25);

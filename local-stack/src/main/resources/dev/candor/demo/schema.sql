CREATE TABLE plan (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  seat_price NUMERIC NOT NULL
);
CREATE TABLE account (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  country TEXT NOT NULL,
  segment TEXT NOT NULL,
  industry TEXT NOT NULL,
  signed_up_on DATE NOT NULL
);
CREATE TABLE account_owner (
  id INTEGER PRIMARY KEY,
  account_id INTEGER NOT NULL REFERENCES account (id),
  full_name TEXT NOT NULL,
  email TEXT NOT NULL,
  phone TEXT NOT NULL
);
CREATE TABLE subscription (
  id INTEGER PRIMARY KEY,
  account_id INTEGER NOT NULL REFERENCES account (id),
  plan_id INTEGER NOT NULL REFERENCES plan (id),
  seats INTEGER NOT NULL,
  monthly_amount NUMERIC NOT NULL,
  started_on DATE NOT NULL,
  ended_on DATE,
  end_reason TEXT
);
CREATE TABLE invoice (
  id INTEGER PRIMARY KEY,
  subscription_id INTEGER NOT NULL REFERENCES subscription (id),
  issued_on DATE NOT NULL,
  amount NUMERIC NOT NULL,
  status TEXT NOT NULL,
  paid_on DATE
);
CREATE TABLE support_ticket (
  id INTEGER PRIMARY KEY,
  account_id INTEGER NOT NULL REFERENCES account (id),
  opened_on DATE NOT NULL,
  priority TEXT NOT NULL,
  channel TEXT NOT NULL,
  resolved_on DATE,
  csat_score INTEGER
);
CREATE TABLE stg_product_usage (
  account_id INTEGER NOT NULL,
  loaded_on DATE NOT NULL,
  logins INTEGER NOT NULL,
  api_calls INTEGER NOT NULL
);
CREATE INDEX subscription_by_account ON subscription (account_id);
CREATE INDEX invoice_by_subscription ON invoice (subscription_id);
CREATE INDEX support_ticket_by_account ON support_ticket (account_id);

name: shop
contract_version: "1"
dialect: sqlite

tables:
  customers:
    primary_key: [id]
    sensitive: [email]
    columns:
      id: {type: integer}
      email: {type: text}
      country: {type: text, nullable: false}
  orders:
    primary_key: [id]
    columns:
      id: {type: integer}
      customer_id: {type: integer, nullable: false, ref: customers.id}
      placed_on: {type: date, nullable: false}
      status: {type: text, nullable: false, allowed: [paid, cancelled]}
      total: {type: numeric, nullable: false, unit: USD}
  payments:
    primary_key: [id]
    columns:
      id: {type: integer}
      order_id: {type: integer, nullable: false, ref: orders.id}
      amount: {type: numeric, nullable: false, unit: USD}

dimensions:
  country: {column: customers.country}

metrics:
  revenue:
    label: Revenue
    table: orders
    expr: SUM(total)
    filter: status = 'paid'
    unit: USD
    time: orders.placed_on
    dimensions: [country]
    when_not_to_use: It is dated by the order, not by its payments.

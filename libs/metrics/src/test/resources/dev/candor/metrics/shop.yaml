# The tables of ShopData. The zone has daylight saving, and no part of the calendar is the default.
name: shop
contract_version: "1"
dialect: DIALECT
timezone: America/New_York
calendar: {fiscal_year_start: 2, week_start: sunday}
limits: {max_rows: 5000}

tables:
  territory:
    primary_key: [country, code]
    columns:
      country: {type: text}
      code: {type: integer}
      name: {type: text}
  customer:
    primary_key: [id]
    sensitive: [email]
    refs: [{columns: [country, territory_code], to: territory}]
    columns:
      id: {type: integer}
      country: {type: text}
      territory_code: {type: integer}
      tier: {type: text, allowed: [Gold, Silver]}
      email: {type: text}
  product:
    primary_key: [id]
    columns:
      id: {type: integer}
      name: {type: text}
  product_tag:
    columns:
      product_id: {type: integer, ref: product.id}
      tag: {type: text}
  sale:
    primary_key: [id]
    columns:
      id: {type: integer}
      customer_id: {type: integer, ref: customer.id}
      product_id: {type: integer, ref: product.id}
      sold_at: {type: timestamptz}
      amount: {type: numeric}
      quantity: {type: integer}
      paid: {type: boolean}
      size: {type: text, expr: "CASE WHEN quantity > 2 THEN 'bulk' ELSE 'small' END"}
  refund:
    primary_key: [id]
    columns:
      id: {type: integer}
      customer_id: {type: integer, ref: customer.id}
      refunded_on: {type: date}
      amount: {type: numeric}
  subscription:
    primary_key: [id]
    columns:
      id: {type: integer}
      customer_id: {type: integer, ref: customer.id}
      started_at: {type: timestamp}
      ended_at: {type: timestamp}
      amount: {type: numeric}
  stock_count:
    primary_key: [id]
    columns:
      id: {type: integer}
      product_id: {type: integer, ref: product.id}
      counted_on: {type: date}
      units: {type: integer}
  lead:
    trust: uncertified
    columns:
      id: {type: integer}

dimensions:
  territory: {column: territory.name}
  tier: {column: customer.tier, value_synonyms: {Gold: [premium, ouro]}}
  email: {column: customer.email}
  product: {column: product.name}
  tag: {column: product_tag.tag, via: [product_tag.product_id]}
  size: {column: sale.size}
  quantity: {column: sale.quantity}
  paid: {column: sale.paid}
  sale_day: {column: sale.sold_at}

metrics:
  revenue:
    table: sale
    expr: SUM(amount)
    unit: USD
    time: sale.sold_at
    dimensions: [territory, tier, email, product, tag, size, quantity, paid, sale_day]
    when_not_to_use: It is not profit.
  paid_revenue:
    {table: sale, expr: SUM(amount), filter: paid, unit: USD, time: sold_at, dimensions: [territory, tier, product, tag]}
  sales: {table: sale, expr: COUNT(*), time: sold_at, dimensions: [territory, tier, product, tag, size]}
  units: {table: sale, expr: SUM(quantity), time: sold_at, dimensions: [territory, tier, product, tag]}
  buyers:
    table: sale
    expr: COUNT(DISTINCT customer_id)
    time: sold_at
    dimensions: [territory, tier, product, tag]
    warnings: {product: One buyer can buy several products.}
  largest_sale: {table: sale, expr: MAX(amount), unit: USD, time: sold_at, dimensions: [territory, tier, product, tag]}
  bulk_size: {table: sale, expr: "SUM(quantity) / SUM(CASE WHEN quantity > 2 THEN 1 ELSE 0 END)", time: sold_at, dimensions: [size]}
  refunds: {table: refund, expr: SUM(amount), unit: USD, time: refunded_on, dimensions: [territory, tier]}
  refunded_buyers:
    {table: customer, expr: COUNT(*), filter: "EXISTS (SELECT 1 FROM refund r WHERE r.customer_id = customer.id)"}
  net_revenue: {expr: revenue - refunds, unit: USD}
  units_per_buyer: {expr: units / buyers}
  growth: {expr: "revenue / prior(revenue, month) - 1", unit: percent}
  revenue_to_date: {expr: revenue, cumulative: year, unit: USD}
  opening_revenue: {expr: revenue, cumulative: all, at: start, unit: USD}
  recent_buyers: {expr: buyers, cumulative: 30 days}
  mrr: {table: subscription, label: MRR, expr: SUM(amount), active: [started_at, ended_at], unit: USD, dimensions: [territory, tier]}
  subscribers:
    {table: subscription, expr: COUNT(DISTINCT customer_id), active: [started_at, ended_at], dimensions: [territory, tier]}
  stock: {table: stock_count, expr: SUM(units), time: counted_on, snapshot: {last_per: product_id}, dimensions: [product, tag]}
  counted_stock:
    {table: stock_count, expr: SUM(units), time: counted_on, snapshot: {last_per: product_id, carry: false}, dimensions: [product, tag]}
  last_count: {table: stock_count, expr: SUM(units), time: counted_on, snapshot: last, dimensions: [product, tag]}
  products: {table: product, expr: COUNT(*), dimensions: [tag]}
  leads: {table: lead, expr: COUNT(*)}

roles:
  default: {}
  outsider: {when: {groups: outsider}, hide: [refund, customer.tier]}
  gold_desk: {when: {groups: gold_desk}, reveal: [customer.email], row_filters: {customer: "tier = 'Gold'"}}

name: demo
contract_version: 2027-01-02.1
description: A generated SaaS company's accounts, subscriptions, invoices and support tickets, from 2022 on.
dialect: sqlite
timezone: UTC
currency_unit: USD
limits: {statement_timeout_ms: 5000, max_rows: 500, writes: forbidden}

tables:
  account:
    purpose: One row per company that has ever subscribed.
    owner: sales
    synonyms: [customer, client, conta, cliente]
    primary_key: [id]
    columns:
      id: {type: integer, nullable: false}
      name: {type: text, nullable: false, meaning: The company's name.}
      country: {type: text, nullable: false, meaning: Where the company is billed.}
      segment: {type: text, nullable: false, allowed: [Small Business, Mid-Market, Enterprise], meaning: The company's size.}
      industry: {type: text, nullable: false}
      signed_up_on: {type: date, nullable: false}
  account_owner:
    purpose: The person at each account who holds its contract.
    owner: sales
    synonyms: [owner, contact, titular, dono, responsável]
    classification: [personal]
    primary_key: [id]
    sensitive: [full_name, email, phone]
    columns:
      id: {type: integer, nullable: false}
      account_id: {type: integer, nullable: false, ref: account.id}
      full_name: {type: text, nullable: false}
      email: {type: text, nullable: false}
      phone: {type: text, nullable: false}
  plan:
    purpose: One row per plan on the price list.
    owner: product
    primary_key: [id]
    columns:
      id: {type: integer, nullable: false}
      name: {type: text, nullable: false, allowed: [Starter, Team, Business, Enterprise]}
      seat_price: {type: numeric, nullable: false, unit: USD, rate: true, meaning: The monthly price of one seat.}
  subscription:
    purpose: One row per stretch of time that an account spent on one plan with one number of seats.
    owner: finance
    synonyms: [assinatura]
    classification: [financial]
    primary_key: [id]
    invariants:
      - An account has at most one running subscription.
      - A change of plan or seats ends one row and starts the next on the same day.
    columns:
      id: {type: integer, nullable: false}
      account_id: {type: integer, nullable: false, ref: account.id}
      plan_id: {type: integer, nullable: false, ref: plan.id}
      seats: {type: integer, nullable: false, min: 1}
      monthly_amount: {type: numeric, nullable: false, unit: USD, min: 0, meaning: Seats times the plan's seat price.}
      started_on: {type: date, nullable: false}
      ended_on: {type: date, meaning: The first day on which it no longer ran. Empty while it runs.}
      end_reason: {type: text, allowed: [changed, cancelled]}
  invoice:
    purpose: One row per monthly bill.
    owner: finance
    synonyms: [bill, fatura]
    classification: [financial]
    primary_key: [id]
    invariants: [An invoice has a paid_on date exactly when its status is paid.]
    columns:
      id: {type: integer, nullable: false}
      subscription_id: {type: integer, nullable: false, ref: subscription.id}
      issued_on: {type: date, nullable: false}
      amount: {type: numeric, nullable: false, unit: USD, min: 0}
      status: {type: text, nullable: false, allowed: [paid, open, overdue], meaning: An unpaid invoice is overdue after 30 days.}
      paid_on: {type: date}
  support_ticket:
    purpose: One row per request for help.
    owner: support
    synonyms: [ticket, chamado]
    primary_key: [id]
    columns:
      id: {type: integer, nullable: false}
      account_id: {type: integer, nullable: false, ref: account.id}
      opened_on: {type: date, nullable: false}
      priority: {type: text, nullable: false, allowed: [low, normal, high, urgent]}
      channel: {type: text, nullable: false, allowed: [chat, email, phone]}
      resolved_on: {type: date}
      csat_score: {type: integer, min: 1, max: 5, meaning: The rating given once the ticket is resolved. Many give none.}
  stg_product_usage:
    purpose: Raw monthly usage counts, loaded with duplicates.
    owner: data-platform
    trust: uncertified
    synonyms: [product usage, usage, uso do produto]
    columns:
      account_id: {type: integer, nullable: false}
      loaded_on: {type: date, nullable: false}
      logins: {type: integer, nullable: false}
      api_calls: {type: integer, nullable: false}

dimensions:
  country:
    column: account.country
    synonyms: [market, país]
    value_synonyms:
      United States: [USA, US, America, Estados Unidos, EUA]
      United Kingdom: [UK, Britain, Reino Unido]
      Brazil: [Brasil]
      Germany: [Alemanha]
      France: [França]
      Japan: [Japão]
  segment:
    column: account.segment
    synonyms: [company size, segmento]
    value_synonyms: {Small Business: [SMB, pequenas empresas]}
  industry: {column: account.industry, synonyms: [sector, vertical, setor]}
  account: {column: account.name, synonyms: [customer, client, conta, cliente]}
  plan: {column: plan.name, synonyms: [tier, plano]}
  invoice_status:
    column: invoice.status
    synonyms: [status, situação]
    value_synonyms: {paid: [paga], overdue: [vencida]}
  priority:
    column: support_ticket.priority
    synonyms: [prioridade]
    value_synonyms: {low: [baixa], high: [alta], urgent: [urgente]}
  channel: {column: support_ticket.channel, synonyms: [canal]}

metrics:
  mrr:
    label: Monthly recurring revenue
    synonyms: [MRR, receita recorrente mensal, receita mensal recorrente]
    owner: finance
    table: subscription
    expr: SUM(subscription.monthly_amount)
    active: [started_on, ended_on]
    unit: USD
    dimensions: [country, segment, industry, account, plan]
    when_to_use: What the running subscriptions bill each month, at one moment.
    when_not_to_use: It is not money invoiced or collected, and it does not add up over time.
  arr:
    label: Annual recurring revenue
    synonyms: [ARR, receita recorrente anual]
    owner: finance
    expr: mrr * 12
    unit: USD
    dimensions: [country, segment, industry, account, plan]
    when_to_use: Monthly recurring revenue at a yearly rate.
    when_not_to_use: It is not a year's revenue, nor a forecast.
  active_accounts:
    label: Active accounts
    synonyms: [active customers, paying customers, contas ativas, clientes ativos]
    owner: sales
    table: subscription
    expr: COUNT(DISTINCT subscription.account_id)
    active: [started_on, ended_on]
    dimensions: [country, segment, industry, plan]
    when_to_use: Accounts with a running subscription, at one moment.
    when_not_to_use: It does not say who uses the product.
  seats:
    label: Seats
    synonyms: [licences, licenses, licenças]
    owner: sales
    table: subscription
    expr: SUM(subscription.seats)
    active: [started_on, ended_on]
    dimensions: [country, segment, industry, account, plan]
    when_to_use: Seats under a running subscription, at one moment.
    when_not_to_use: A seat that is paid for may be unused.
  arpa:
    label: Average revenue per account
    synonyms: [ARPA, receita média por conta]
    owner: finance
    expr: mrr / active_accounts
    unit: USD
    dimensions: [country, segment, industry, plan]
    when_to_use: Monthly recurring revenue for each active account.
    when_not_to_use: A few large accounts pull it up, so it is not the typical account.
  new_accounts:
    label: New accounts
    synonyms: [new customers, signups, sign-ups, novas contas, novos clientes]
    owner: sales
    table: account
    expr: COUNT(*)
    time: account.signed_up_on
    dimensions: [country, segment, industry]
    when_to_use: Accounts that first subscribed in the period.
    when_not_to_use: It does not subtract cancellations.
  cancellations:
    label: Cancellations
    synonyms: [churned accounts, churned customers, cancelamentos]
    owner: sales
    table: subscription
    expr: COUNT(*)
    filter: "subscription.end_reason = 'cancelled'"
    time: subscription.ended_on
    dimensions: [country, segment, industry, plan]
    when_to_use: Accounts that left in the period.
    when_not_to_use: It is a count and not a churn rate, and it leaves out downgrades.
  churned_mrr:
    label: Churned MRR
    synonyms: [lost MRR, MRR perdido]
    owner: finance
    table: subscription
    expr: SUM(subscription.monthly_amount)
    filter: "subscription.end_reason = 'cancelled'"
    time: subscription.ended_on
    unit: USD
    dimensions: [country, segment, industry, plan]
    when_to_use: Monthly recurring revenue lost to cancellations in the period.
    when_not_to_use: It leaves out downgrades.
  revenue:
    label: Revenue
    synonyms: [billings, sales, receita, faturamento]
    owner: finance
    table: invoice
    expr: SUM(invoice.amount)
    time: invoice.issued_on
    unit: USD
    dimensions: [country, segment, industry, account, plan, invoice_status]
    when_to_use: Money invoiced in the period, paid or not.
    when_not_to_use: It is not cash, profit or recurring revenue.
  cash_collected:
    label: Cash collected
    synonyms: [collections, recebimentos]
    owner: finance
    table: invoice
    expr: SUM(invoice.amount)
    filter: "invoice.status = 'paid'"
    time: invoice.paid_on
    unit: USD
    dimensions: [country, segment, industry, account, plan]
    when_to_use: Money received in the period.
    when_not_to_use: It is dated by payment, so it does not match the same period's revenue.
  invoices:
    label: Invoices
    synonyms: [invoices issued, faturas]
    owner: finance
    table: invoice
    expr: COUNT(*)
    time: invoice.issued_on
    dimensions: [country, segment, industry, account, plan, invoice_status]
    when_to_use: How many bills went out.
    when_not_to_use: It is a count and not an amount.
  average_invoice:
    label: Average invoice value
    synonyms: [average invoice, valor médio da fatura]
    owner: finance
    expr: revenue / invoices
    unit: USD
    dimensions: [country, segment, industry, plan]
    when_to_use: The mean size of a monthly bill.
    when_not_to_use: It is not the price of a seat.
  cumulative_revenue:
    label: Cumulative revenue
    synonyms: [receita acumulada]
    owner: finance
    expr: revenue
    cumulative: year
    unit: USD
    dimensions: [country, segment, industry, plan]
    when_to_use: Revenue as a running total that restarts each year.
    when_not_to_use: Its periods overlap, so they do not add up.
  tickets:
    label: Support tickets
    synonyms: [tickets, tickets opened, chamados]
    owner: support
    table: support_ticket
    expr: COUNT(*)
    time: support_ticket.opened_on
    dimensions: [country, segment, industry, account, priority, channel]
    when_to_use: Requests for help opened in the period.
    when_not_to_use: It is not the backlog of unresolved tickets.
  csat:
    label: CSAT
    synonyms: [CSAT score, average CSAT, average CSAT score, customer satisfaction, satisfação do cliente]
    owner: support
    table: support_ticket
    expr: AVG(support_ticket.csat_score)
    time: support_ticket.opened_on
    dimensions: [country, segment, industry, account, priority, channel]
    when_to_use: The mean rating of support, from 1 to 5.
    when_not_to_use: It is not a net promoter score, which the company does not collect.
    warnings:
      account: Most accounts have rated only a few tickets, so one rating moves the mean a long way.

verified_queries:
  - questions: ["Which accounts have overdue invoices?", "Quais contas têm faturas vencidas?"]
    owner: finance
    sql: >-
      SELECT a.name AS account, SUM(i.amount) AS overdue_amount
      FROM invoice i JOIN subscription s ON s.id = i.subscription_id JOIN account a ON a.id = s.account_id
      WHERE i.status = 'overdue' GROUP BY a.name ORDER BY overdue_amount DESC, a.name
  - questions: ["Which accounts have never opened a ticket?"]
    owner: support
    sql: >-
      SELECT a.name AS account FROM account a
      WHERE NOT EXISTS (SELECT 1 FROM support_ticket t WHERE t.account_id = a.id) ORDER BY a.name
  - questions: ["Subscription history of account {account}", "Histórico de assinaturas da conta {account}"]
    owner: finance
    params: {account: integer}
    sql: >-
      SELECT s.started_on, s.ended_on, p.name AS plan_name, s.seats, s.monthly_amount
      FROM subscription s JOIN plan p ON p.id = s.plan_id WHERE s.account_id = :account ORDER BY s.started_on

glossary:
  - {term: churn, meaning: An account cancelling its subscription. A downgrade is not churn., source: finance, as_of: 2027-01-02}
  - {term: expansion, meaning: A change that raises an account's monthly amount., source: finance, as_of: 2027-01-02}
  - {term: domestic, meaning: Billed to the United States., source: finance, as_of: 2027-01-02}

roles:
  default: {}
  country_manager:
    when: {groups: country-managers}
    hide: [stg_product_usage]
    reveal: [account_owner.full_name]
    row_filters:                    # the tables that refer to account inherit this
      account: country = :country

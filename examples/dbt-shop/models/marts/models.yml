models:
  - name: orders
    description: One row per order.
    config:
      meta: {owner: finance}
    columns:
      - {name: order_id, data_tests: [unique, not_null]}
      - name: customer_id
        description: Empty for a guest.
        data_tests:
          - relationships: {arguments: {to: "ref('customers')", field: customer_id}}
      - name: status
        data_tests:
          - accepted_values: {arguments: {values: [open, paid, returned]}}
  - name: customers
    description: One row per customer with an account.
    columns:
      - name: loyalty_code
        config:
          meta: {contains_pii: true}
  - name: days
    time_spine: {standard_granularity_column: date_day}
    columns:
      - {name: date_day, granularity: day}

semantic_models:
  - name: orders
    model: ref('orders')
    defaults: {agg_time_dimension: placed_at}
    entities:
      - {name: order_id, type: primary}
      - {name: customer, type: foreign, expr: customer_id}
    dimensions:
      - {name: placed_at, type: time, type_params: {time_granularity: day}}
      - {name: status, type: categorical}
      - {name: is_gift, type: categorical}
      - {name: basket, type: categorical, expr: "case when items > 2 then 'large' else 'small' end"}
    measures:
      - {name: revenue, agg: sum, expr: amount}
      - {name: order_count, agg: sum, expr: 1}
      - {name: priced_orders, agg: count, expr: amount}
      - {name: gifts, agg: sum_boolean, expr: is_gift}
      - {name: buyers, agg: count_distinct, expr: customer_id}
      - {name: mean_items, agg: average, expr: items}
      - {name: item_price, agg: average, expr: amount / items}
      - {name: largest_order, agg: max, expr: amount}
      - {name: median_items, agg: median, expr: items}
      - {name: p90_amount, agg: percentile, expr: amount, agg_params: {percentile: 0.9, use_discrete_percentile: true}}
  - name: customers
    model: ref('customers')
    entities:
      - {name: customer, type: primary, expr: customer_id}
      - {name: region, type: foreign, expr: region_id}
    dimensions:
      - {name: segment, type: categorical}
      - {name: full_name, type: categorical}
  - name: regions
    model: ref('regions')
    entities:
      - {name: region, type: primary, expr: region_id}
    dimensions:
      - {name: region_name, type: categorical, label: Region}
  - name: stock_counts
    model: ref('stock_counts')
    defaults: {agg_time_dimension: counted_on}
    entities:
      - {name: stock_count, type: primary, expr: count_id}
      - {name: site, type: foreign, expr: depot}
    dimensions:
      - {name: counted_on, type: time, type_params: {time_granularity: day}}
      - {name: depot, type: categorical}
    measures:
      - {name: closing_stock, agg: sum, expr: units, non_additive_dimension: {name: counted_on, window_choice: max}}
      - {name: opening_stock, agg: sum, expr: units, non_additive_dimension: {name: counted_on, window_choice: min}}
      - name: latest_stock
        agg: sum
        expr: units
        non_additive_dimension: {name: counted_on, window_choice: max, window_groupings: [site]}
      - {name: units_counted, agg: sum, expr: units}

metrics:
  - {name: revenue, label: Revenue, description: "Order amounts, returns included.", type: simple, type_params: {measure: revenue}}
  - {name: orders, label: Orders, type: simple, type_params: {measure: order_count}}
  - {name: priced_orders, label: Priced orders, type: simple, type_params: {measure: priced_orders}}
  - {name: gifts, label: Gifts, type: simple, type_params: {measure: gifts}}
  - {name: buyers, label: Buyers, type: simple, type_params: {measure: buyers}}
  - {name: mean_items, label: Mean items, type: simple, type_params: {measure: mean_items}}
  - {name: largest_order, label: Largest order, type: simple, type_params: {measure: largest_order}}
  - {name: median_items, label: Median items, type: simple, type_params: {measure: median_items}}
  - {name: p90_amount, label: Ninetieth percentile, type: simple, type_params: {measure: p90_amount}}
  - {name: closing_stock, label: Closing stock, type: simple, type_params: {measure: closing_stock}}
  - {name: opening_stock, label: Opening stock, type: simple, type_params: {measure: opening_stock}}
  - {name: units_counted, label: Units counted, type: simple, type_params: {measure: units_counted}}
  - {name: latest_stock, label: Latest stock, type: simple, type_params: {measure: latest_stock}}
  - {name: item_price, label: Item price, type: simple, type_params: {measure: item_price}}
  - name: leeds_stock
    label: Leeds stock
    type: simple
    type_params: {measure: closing_stock}
    filter: "{{ Dimension('stock_count__depot') }} = 'Leeds'"
  - name: paid_revenue
    label: Paid revenue
    type: simple
    type_params: {measure: revenue}
    filter: "{{ Dimension('order_id__status') }} = 'paid'"
  - name: northern_business_revenue
    label: Northern business revenue
    type: simple
    type_params:
      measure:
        name: revenue
        filter: "{{ Dimension('customer__segment') }} = 'business' or {{ Entity('customer') }} = 3"
        fill_nulls_with: 0
        join_to_timespine: true
    filter: "{{ Dimension('region__region_name', entity_path=['customer']) }} = 'North'"
  - name: early_revenue
    label: Early revenue
    type: simple
    type_params: {measure: revenue}
    filter: "{{ TimeDimension('metric_time', 'month') }} <= '2024-01-01'"
  - {name: order_value, label: Order value, type: ratio, type_params: {numerator: revenue, denominator: orders}}
  - name: return_rate
    label: Return rate
    type: ratio
    type_params:
      numerator: {name: orders, alias: returns, filter: "{{ Dimension('order_id__status') }} = 'returned'"}
      denominator: orders
  - name: gift_value
    label: Gift value
    type: ratio
    type_params: {numerator: revenue, denominator: orders}
    filter: "{{ Dimension('order_id__is_gift') }}"
  - name: unpaid_revenue
    label: Unpaid revenue
    type: derived
    type_params:
      expr: total - coalesce(paid_revenue, 0)
      metrics: [{name: revenue, alias: total}, paid_revenue]
  - name: revenue_growth
    label: Revenue growth
    type: derived
    type_params:
      expr: (revenue - earlier) * 100 / earlier
      metrics: [revenue, {name: revenue, alias: earlier, offset_window: 1 month}]
  - name: revenue_per_unit
    label: Revenue per unit counted
    type: derived
    type_params: {expr: revenue / units_counted, metrics: [revenue, units_counted]}
  - {name: lifetime_revenue, label: Lifetime revenue, type: cumulative, type_params: {measure: revenue}}
  - name: revenue_this_year
    label: Revenue this year
    type: cumulative
    type_params:
      measure: revenue
      cumulative_type_params: {grain_to_date: year, period_agg: last}
  - name: weekly_buyers
    label: Weekly buyers
    type: cumulative
    type_params:
      measure: buyers
      cumulative_type_params: {window: 7 days, period_agg: last}
  - name: repeat_rate
    label: Repeat rate
    type: conversion
    type_params:
      conversion_type_params: {entity: customer, base_measure: order_count, conversion_measure: buyers, window: 30 days}

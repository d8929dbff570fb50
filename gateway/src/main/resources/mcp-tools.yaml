# The MCP tools, as agents read them. Each $ref points into openapi.yaml.
- name: ask
  title: Ask a question
  description: >-
    Answers a question in plain words with a sentence, rows, the SQL and what it read, or refuses with a typed reason and
    what to ask instead. If you already know the metric, query_metric is quicker and leaves nothing to interpretation.
  input:
    type: object
    properties:
      $ref: "#/components/schemas/Question/properties"
      wait: {$ref: "#/components/parameters/Wait/schema"}
  output: {$ref: "#/components/schemas/AnswerOrRunning"}

- name: list_contracts
  title: List contracts
  description: Lists the databases that you may ask about, with your role in each, example questions and the glossary.
  input: {type: object, properties: {}}
  output: {$ref: "#/components/schemas/ContractList"}

- name: list_certified_tables
  title: List certified tables
  description: Lists the tables that run_sql may read. A table that is not listed cannot be queried.
  input:
    type: object
    properties:
      contract: {$ref: "#/components/schemas/ContractName"}
      contains: {$ref: "#/components/parameters/Contains/schema"}
  output: {$ref: "#/components/schemas/TableList"}

- name: describe_table
  title: Describe a table
  description: >-
    Gives a table's columns, types, allowed values, keys and invariants. Join only along its refs. A column that is not
    readable can be used nowhere, not even in a filter.
  input:
    type: object
    required: [table]
    properties:
      table: {type: string, description: A name from list_certified_tables.}
      contract: {$ref: "#/components/schemas/ContractName"}
  output: {$ref: "#/components/schemas/Table"}

- name: list_metrics
  title: List metrics
  description: Lists the company's defined metrics, each with the dimensions that it can be cut by. Start here.
  input:
    type: object
    properties:
      contract: {$ref: "#/components/schemas/ContractName"}
      contains: {$ref: "#/components/parameters/Contains/schema"}
  output: {$ref: "#/components/schemas/MetricList"}

- name: describe_metric
  title: Describe a metric
  description: Gives a metric's expression, grain and owner, and when not to use it. Read it before you report a number.
  input:
    type: object
    required: [metric]
    properties:
      metric: {type: string, description: A name from list_metrics.}
      contract: {$ref: "#/components/schemas/ContractName"}
  output: {$ref: "#/components/schemas/Metric"}

- name: list_dimension_values
  title: List a dimension's values
  description: Gives up to 100 of a dimension's values as they are stored, for use in a filter. Narrow it with `contains`.
  input:
    type: object
    required: [dimension]
    properties:
      dimension: {type: string, description: One of a metric's dimensions.}
      contains: {$ref: "#/components/parameters/Contains/schema"}
      contract: {$ref: "#/components/schemas/ContractName"}
  output: {$ref: "#/components/schemas/DimensionValues"}

- name: query_metric
  title: Query metrics
  description: >-
    Computes defined metrics, cut by dimensions and time. Code compiles the SQL, so joins and totals are right by
    construction. A wrong name or value comes back with the valid choices.
  input:
    type: object
    required: [metrics]
    properties:
      $ref: "#/components/schemas/MetricQuery/properties"
      contract: {$ref: "#/components/schemas/ContractName"}
      as_of: {$ref: "#/components/schemas/Question/properties/as_of"}
      correlation_id: {$ref: "#/components/schemas/Question/properties/correlation_id"}
      deadline: {$ref: "#/components/schemas/Question/properties/deadline"}
      agent_id: {$ref: "#/components/schemas/Question/properties/agent_id"}
      declaration: {$ref: "#/components/schemas/Question/properties/declaration"}
      wait: {$ref: "#/components/parameters/Wait/schema"}
  output: {$ref: "#/components/schemas/AnswerOrRunning"}

- name: explain_lineage
  title: Explain lineage
  description: Says where one metric or one table comes from, and which metrics are built on it.
  input:
    type: object
    properties:
      metric: {type: string, description: "Give this or `table`."}
      table: {type: string, description: "Give this or `metric`."}
      contract: {$ref: "#/components/schemas/ContractName"}
  output: {$ref: "#/components/schemas/Lineage"}

- name: run_sql
  title: Run SQL
  description: >-
    Runs one SELECT over certified tables, in the contract's dialect, after checking its names, joins and meaning. A
    rejection lists every violation with its position and a fix. Use it only for what no metric covers.
  input:
    type: object
    required: [sql]
    properties:
      sql: {$ref: "#/components/schemas/Question/properties/sql"}
      params: {$ref: "#/components/schemas/Question/properties/params"}
      contract: {$ref: "#/components/schemas/ContractName"}
      as_of: {$ref: "#/components/schemas/Question/properties/as_of"}
      correlation_id: {$ref: "#/components/schemas/Question/properties/correlation_id"}
      deadline: {$ref: "#/components/schemas/Question/properties/deadline"}
      agent_id: {$ref: "#/components/schemas/Question/properties/agent_id"}
      declaration: {$ref: "#/components/schemas/Question/properties/declaration"}
      wait: {$ref: "#/components/parameters/Wait/schema"}
  output: {$ref: "#/components/schemas/AnswerOrRunning"}

- name: get_answer
  title: Get an answer
  description: Gives the answer of one of your runs, waiting for it if it is still running.
  input:
    type: object
    required: [run_id]
    properties:
      run_id: {$ref: "#/components/schemas/RunId"}
      wait: {$ref: "#/components/parameters/Wait/schema"}
  output: {$ref: "#/components/schemas/AnswerOrRunning"}

- name: get_trail
  title: Get a trail
  description: Gives the recorded steps of a run, from its declaration through plan, drafts and verdicts to its outcome.
  input:
    type: object
    required: [run_id]
    properties:
      run_id: {$ref: "#/components/schemas/RunId"}
  output: {$ref: "#/components/schemas/Trail"}

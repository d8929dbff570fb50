openapi: 3.1.0
info:
  title: Candor
  version: "1"
  description: Answers questions about a database, cites what it read, and refuses when it cannot be sure.
security:
  - bearer: []
  - {}

paths:
  /v1/questions:
    post:
      operationId: ask
      summary: Ask a question
      parameters:
        - $ref: "#/components/parameters/Wait"
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/Question"}}
          text/plain: {schema: {type: string}}
      responses:
        "200":
          description: The answer, whatever its status.
          content: {application/json: {schema: {$ref: "#/components/schemas/Answer"}}}
        "202": {$ref: "#/components/responses/Running"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/runs/{run_id}:
    get:
      operationId: getAnswer
      summary: Read one of your answers
      description: Without `wait`, it does not wait. An answer that is no longer kept is a 410.
      parameters:
        - $ref: "#/components/parameters/RunId"
        - $ref: "#/components/parameters/Wait"
      responses:
        "200":
          description: The answer, whatever its status.
          content: {application/json: {schema: {$ref: "#/components/schemas/Answer"}}}
        "202": {$ref: "#/components/responses/Running"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/runs/{run_id}/rows.csv:
    get:
      operationId: getRows
      summary: Export an answer's rows
      description: A run that was refused or failed is a 409.
      parameters:
        - $ref: "#/components/parameters/RunId"
        - $ref: "#/components/parameters/Wait"
      responses:
        "200":
          description: The rows. Text that a spreadsheet would run is led by an apostrophe.
          content: {text/csv: {schema: {type: string}}}
        "202": {$ref: "#/components/responses/Running"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/runs/{run_id}/events:
    get:
      operationId: watchRun
      summary: Watch a run's progress
      parameters:
        - $ref: "#/components/parameters/RunId"
      responses:
        "200":
          description: A `progress` event for each step, with `seq`, `type`, `stage` and `at`; then one `answer` event.
          content: {text/event-stream: {schema: {type: string}}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/runs/{run_id}/trail:
    get:
      operationId: getTrail
      summary: Read a run's trail
      parameters:
        - $ref: "#/components/parameters/RunId"
      responses:
        "200":
          description: The entries so far.
          content: {application/json: {schema: {$ref: "#/components/schemas/Trail"}}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/trails:
    get:
      operationId: searchTrails
      summary: Search trails
      description: An auditor searches all runs, and anyone else their own.
      parameters:
        - $ref: "#/components/parameters/From"
        - $ref: "#/components/parameters/Before"
        - $ref: "#/components/parameters/Status"
        - $ref: "#/components/parameters/Reason"
        - $ref: "#/components/parameters/OfContract"
        - $ref: "#/components/parameters/Caller"
        - $ref: "#/components/parameters/Flag"
        - $ref: "#/components/parameters/Column"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: Runs, newest first.
          content: {application/json: {schema: {$ref: "#/components/schemas/RunPage"}}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/trails/export:
    get:
      operationId: exportTrails
      summary: Export trails (auditors)
      parameters:
        - $ref: "#/components/parameters/From"
        - $ref: "#/components/parameters/Before"
        - $ref: "#/components/parameters/Status"
        - $ref: "#/components/parameters/Reason"
        - $ref: "#/components/parameters/OfContract"
        - $ref: "#/components/parameters/Caller"
        - $ref: "#/components/parameters/Flag"
        - $ref: "#/components/parameters/Column"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: One entry a line.
          content: {application/jsonl: {schema: {type: string}}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/trails/verification:
    post:
      operationId: verifyTrails
      summary: Check every chain (auditors)
      responses:
        "200":
          description: What was checked, and what does not hold.
          content: {application/json: {schema: {$ref: "#/components/schemas/Verification"}}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/gaps:
    get:
      operationId: listGaps
      summary: List what was asked for that the contracts lack (auditors)
      parameters:
        - $ref: "#/components/parameters/OfContract"
        - $ref: "#/components/parameters/From"
      responses:
        "200":
          description: The most asked first.
          content: {application/json: {schema: {$ref: "#/components/schemas/Gaps"}}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/dead-letters:
    get:
      operationId: listDeadLetters
      summary: List the records that were set aside (auditors)
      responses:
        "200":
          description: Newest first.
          content: {application/json: {schema: {$ref: "#/components/schemas/DeadLetters"}}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/me:
    get:
      operationId: getMe
      summary: Learn who you are
      responses:
        "200":
          description: The caller.
          content: {application/json: {schema: {$ref: "#/components/schemas/Me"}}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/contracts:
    get:
      operationId: listContracts
      summary: List the contracts in which you have a role
      responses:
        "200":
          description: The contracts.
          content: {application/json: {schema: {$ref: "#/components/schemas/ContractList"}}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/contracts/{contract}/tables:
    get:
      operationId: listTables
      summary: List tables
      parameters:
        - $ref: "#/components/parameters/Contract"
        - $ref: "#/components/parameters/Contains"
      responses:
        "200":
          description: The tables that your role may know of, certified or not.
          content: {application/json: {schema: {$ref: "#/components/schemas/TableList"}}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/contracts/{contract}/tables/{table}:
    get:
      operationId: describeTable
      summary: Describe a table
      parameters:
        - $ref: "#/components/parameters/Contract"
        - $ref: "#/components/parameters/Table"
      responses:
        "200":
          description: The table.
          content: {application/json: {schema: {$ref: "#/components/schemas/Table"}}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/contracts/{contract}/tables/{table}/lineage:
    get:
      operationId: explainTable
      summary: Explain a table's lineage
      parameters:
        - $ref: "#/components/parameters/Contract"
        - $ref: "#/components/parameters/Table"
      responses:
        "200":
          description: The lineage.
          content: {application/json: {schema: {$ref: "#/components/schemas/Lineage"}}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/contracts/{contract}/metrics:
    get:
      operationId: listMetrics
      summary: List metrics
      parameters:
        - $ref: "#/components/parameters/Contract"
        - $ref: "#/components/parameters/Contains"
      responses:
        "200":
          description: The metrics that your role may know of.
          content: {application/json: {schema: {$ref: "#/components/schemas/MetricList"}}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/contracts/{contract}/metrics/{metric}:
    get:
      operationId: describeMetric
      summary: Describe a metric
      parameters:
        - $ref: "#/components/parameters/Contract"
        - $ref: "#/components/parameters/Metric"
      responses:
        "200":
          description: The metric.
          content: {application/json: {schema: {$ref: "#/components/schemas/Metric"}}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/contracts/{contract}/metrics/{metric}/lineage:
    get:
      operationId: explainMetric
      summary: Explain a metric's lineage
      parameters:
        - $ref: "#/components/parameters/Contract"
        - $ref: "#/components/parameters/Metric"
      responses:
        "200":
          description: The lineage.
          content: {application/json: {schema: {$ref: "#/components/schemas/Lineage"}}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/contracts/{contract}/dimensions/{dimension}/values:
    get:
      operationId: listDimensionValues
      summary: List a dimension's values
      parameters:
        - $ref: "#/components/parameters/Contract"
        - $ref: "#/components/parameters/Dimension"
        - $ref: "#/components/parameters/Contains"
      responses:
        "200":
          description: Up to 100 of the values in the rows that you may see.
          content: {application/json: {schema: {$ref: "#/components/schemas/DimensionValues"}}}
        default: {$ref: "#/components/responses/Problem"}

components:
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
      description: An API key or an OIDC token. A gateway with no identity configured needs neither.

  parameters:
    RunId: {name: run_id, in: path, required: true, schema: {$ref: "#/components/schemas/RunId"}}
    Contract: {name: contract, in: path, required: true, schema: {type: string}}
    Table: {name: table, in: path, required: true, schema: {type: string}}
    Metric: {name: metric, in: path, required: true, schema: {type: string}}
    Dimension: {name: dimension, in: path, required: true, schema: {type: string}}
    Wait:
      name: wait
      in: query
      schema: {type: number, minimum: 0, maximum: 300, description: Seconds to wait for the answer. A question waits 30.}
    Contains: {name: contains, in: query, schema: {type: string, description: "Keeps those that hold this text, in any case."}}
    From: {name: from, in: query, schema: {type: string, description: "A date in UTC, or a time with its offset."}}
    Before: {name: before, in: query, schema: {type: string, description: "A date in UTC, or a time with its offset."}}
    Status: {name: status, in: query, schema: {type: string, enum: [answered, refused, failed]}}
    Reason: {name: reason, in: query, schema: {type: string, description: The reason of a refusal or a failure.}}
    OfContract: {name: contract, in: query, schema: {type: string}}
    Caller: {name: caller, in: query, schema: {type: string}}
    Flag: {name: flag, in: query, schema: {type: string, enum: [undeclared, outside_scope, unclassified, no_return]}}
    Column: {name: column, in: query, schema: {type: string, description: "Table.Column as cited, or a table. For auditors."}}
    Cursor: {name: cursor, in: query, schema: {type: string, description: The `next` of the page before.}}
    Limit: {name: limit, in: query, schema: {type: integer, minimum: 1}}

  responses:
    Running:
      description: The run has not ended. `Location` is where its answer will be.
      content:
        application/json:
          schema: {type: object, required: [run_id], properties: {run_id: {$ref: "#/components/schemas/RunId"}}}
    Problem:
      description: >-
        400 a bad parameter; 401 no good credential; 403 not for this caller; 404 not found, or not yours; 413 far too long;
        429 over the rate limit, with `Retry-After`; 503 Kafka, the sink or the identity provider is away.
      content:
        application/problem+json:
          schema:
            type: object
            required: [title, status, detail]
            properties: {title: {type: string}, status: {type: integer}, detail: {type: string}}

  schemas:
    RunId: {type: string, pattern: "^[0-9a-f]{32}$"}
    ContractName: {type: string, description: A name from the list of contracts. Optional where there is one.}
    Texts: {type: array, items: {type: string}}
    Scalars: {type: array, items: {anyOf: [{type: string}, {type: number}, {type: boolean}]}}
    ColumnType: {type: string, enum: [integer, decimal, text, boolean, date, timestamp, timestamptz, other]}

    Question:
      type: object
      description: It has exactly one of `question`, `metric_query` and `sql`, and is at most 64 KB.
      properties:
        question: {type: string, description: The question in plain words.}
        metric_query: {$ref: "#/components/schemas/MetricQuery"}
        sql: {type: string, description: "One SELECT, with $1, $2 and so on for its values."}
        params: {$ref: "#/components/schemas/Scalars", description: The values of the placeholders in `sql`.}
        contract: {$ref: "#/components/schemas/ContractName"}
        correlation_id: {type: string, description: "Your own, echoed back."}
        as_of: {type: string, format: date, description: The day that counts as today.}
        deadline: {type: string, format: date-time, description: After this the run fails instead of going on.}
        agent_id: {type: string, description: "Your agent's name, for the trail."}
        declaration:
          type: object
          description: Why you ask, and which systems you mean to read, for the trail.
          properties: {objective: {type: string}, scope: {$ref: "#/components/schemas/Texts"}}
        follows:
          type: object
          description: For a follow-up, these fields copied from the earlier answer.
          properties:
            run_id: {type: string}
            question: {type: string}
            metric_query: {type: object}
            sql: {type: string}
            params: {$ref: "#/components/schemas/Scalars"}

    MetricQuery:
      type: object
      properties:
        metrics: {$ref: "#/components/schemas/Texts", description: Names of metrics.}
        dimensions: {$ref: "#/components/schemas/Texts", description: Names of dimensions to group by.}
        grain: {type: string, description: "Groups by time: day, week, month, quarter or year."}
        filters:
          type: array
          items:
            type: object
            description: A condition on one of `dimension` and `metric`.
            properties:
              dimension: {type: string}
              metric: {type: string}
              op: {type: string, description: "in, not_in, gt, gte, lt, lte, is_null or not_null."}
              values: {$ref: "#/components/schemas/Scalars"}
        time:
          type: object
          description: The days from `from` up to, and not including, `before`.
          properties: {from: {type: string, format: date}, before: {type: string, format: date}}
        compare: {type: string, description: previous_period or previous_year.}
        order_by: {$ref: "#/components/schemas/Texts", description: 'Metrics or dimensions; "-revenue" is descending.'}
        limit: {type: integer}

    Answer:
      type: object
      required: [run_id, status]
      properties:
        run_id: {$ref: "#/components/schemas/RunId"}
        correlation_id: {type: string}
        status: {type: string, enum: [answered, refused, failed]}
        contract: {type: string}
        contract_version: {type: string}
        question: {type: string}
        basis: {type: string, enum: [verified_query, metric, generated_sql, caller_sql]}
        metric_query: {$ref: "#/components/schemas/MetricQuery"}
        answer: {type: string, description: A sentence whose numbers code took from the rows.}
        columns:
          type: array
          items:
            type: object
            required: [name, type]
            properties: {name: {type: string}, type: {$ref: "#/components/schemas/ColumnType"}, unit: {type: string}}
        rows: {type: array, items: {type: array, items: {}}}
        truncated: {type: boolean, description: The query found more rows than these.}
        sql: {type: string}
        params: {$ref: "#/components/schemas/Scalars"}
        citations: {$ref: "#/components/schemas/Texts"}
        assumptions: {$ref: "#/components/schemas/Texts"}
        warnings: {$ref: "#/components/schemas/Texts"}
        refusal: {$ref: "#/components/schemas/Refusal"}
        failure:
          type: object
          required: [reason, message]
          properties:
            reason:
              type: string
              enum: [invalid_question, model_unavailable, source_unavailable, contract_unavailable, deadline, internal]
            message: {type: string}

    AnswerOrRunning:
      type: object
      description: What an MCP tool returns in place of a 200 or a 202.
      required: [run_id, status]
      anyOf:
        - $ref: "#/components/schemas/Answer"
        - type: object
          properties: {run_id: {$ref: "#/components/schemas/RunId"}, status: {const: running}, next: {type: string}}

    Refusal:
      type: object
      required: [reason, message]
      properties:
        reason:
          type: string
          enum: [pii, uncertified, insufficient_context, out_of_scope, ambiguous, not_read_only, forbidden, unverified,
                 too_expensive]
        message: {type: string}
        missing: {$ref: "#/components/schemas/Texts"}
        did_you_mean: {$ref: "#/components/schemas/Texts"}
        subjects: {$ref: "#/components/schemas/Texts"}
        owner: {type: string}
        readings:
          type: array
          items:
            type: object
            required: [label]
            properties: {label: {type: string}, metric_query: {$ref: "#/components/schemas/MetricQuery"}}
        violations:
          type: array
          items:
            type: object
            required: [code, message]
            properties:
              code: {type: string}
              message: {type: string}
              did_you_mean: {$ref: "#/components/schemas/Texts"}
              available: {$ref: "#/components/schemas/Texts"}
              subject: {type: string}
              at: {type: object, properties: {line: {type: integer}, column: {type: integer}}}

    Trail:
      type: object
      required: [run_id, caller, entries, flags]
      properties:
        run_id: {$ref: "#/components/schemas/RunId"}
        caller: {type: string}
        entries:
          type: array
          items:
            type: object
            description: It also has the fields of its type.
            required: [seq, type, at, stage]
            properties:
              seq: {type: integer}
              type:
                type: string
                enum: [run_opened, context, model_turn, plan, draft, verdict, dispatch, return, outcome]
              at: {type: string, format: date-time}
              stage: {type: string}
              hash: {type: string}
              redacted: {type: boolean, description: Fields that could name what your role hides were left out.}
        flags:
          type: array
          items: {type: object, properties: {flag: {type: string}, message: {type: string}}}

    RunPage:
      type: object
      required: [runs]
      properties:
        next: {type: string}
        runs:
          type: array
          items:
            type: object
            required: [run_id, opened_at, caller]
            properties:
              run_id: {$ref: "#/components/schemas/RunId"}
              opened_at: {type: string, format: date-time}
              caller: {type: string}
              agent_id: {type: string}
              contract: {type: string}
              question: {type: string}
              status: {type: string, description: Absent until the run ends.}
              basis: {type: string}
              reason: {type: string}
              columns: {$ref: "#/components/schemas/Texts"}
              flags: {$ref: "#/components/schemas/Texts"}

    Verification:
      type: object
      required: [runs, entries, problems]
      properties:
        runs: {type: integer}
        entries: {type: integer}
        problems:
          type: array
          items: {type: object, properties: {run_id: {type: string}, problem: {type: string}, message: {type: string}}}

    Gaps:
      type: object
      required: [gaps]
      properties:
        gaps:
          type: array
          items:
            type: object
            required: [term, contract, count]
            properties:
              term: {type: string}
              contract: {type: string}
              count: {type: integer}
              last_asked: {type: string, format: date-time}
              example_run_id: {$ref: "#/components/schemas/RunId"}
              example_question: {type: string}

    DeadLetters:
      type: object
      required: [dead_letters]
      properties:
        dead_letters:
          type: array
          items:
            type: object
            properties:
              topic: {type: string}
              partition: {type: integer}
              offset: {type: integer}
              stage: {type: string}
              cause: {type: string}
              at: {type: string, format: date-time}

    Me:
      type: object
      required: [caller, name, credential, auditor]
      properties:
        caller: {type: string}
        name: {type: string}
        credential: {type: string, enum: [none, api_key, token, session]}
        auditor: {type: boolean}

    ContractList:
      type: object
      required: [contracts]
      properties:
        contracts:
          type: array
          items:
            type: object
            required: [name, contract_version, dialect, role]
            properties:
              name: {type: string}
              contract_version: {type: string}
              description: {type: string}
              dialect: {type: string}
              role: {type: string}
              free_sql: {type: boolean, description: Whether your role may run SQL of its own or a model's.}
              examples: {$ref: "#/components/schemas/Texts"}
              glossary:
                type: array
                items: {type: object, properties: {term: {type: string}, meaning: {type: string}}}

    TableSummary:
      type: object
      required: [name, trust, row_filtered]
      properties:
        name: {type: string}
        purpose: {type: string}
        owner: {type: string}
        trust: {type: string, enum: [certified, uncertified, deprecated]}
        row_filtered: {type: boolean, description: You see only some of its rows.}

    TableList:
      type: object
      required: [contract, contract_version, tables]
      properties:
        contract: {type: string}
        contract_version: {type: string}
        tables: {type: array, items: {$ref: "#/components/schemas/TableSummary"}}

    Table:
      type: object
      required: [contract, contract_version, columns]
      allOf: [{$ref: "#/components/schemas/TableSummary"}]
      properties:
        contract: {type: string}
        contract_version: {type: string}
        synonyms: {$ref: "#/components/schemas/Texts"}
        classification: {$ref: "#/components/schemas/Texts"}
        primary_key: {$ref: "#/components/schemas/Texts"}
        invariants: {$ref: "#/components/schemas/Texts"}
        refs:
          type: array
          items:
            type: object
            properties:
              columns: {$ref: "#/components/schemas/Texts"}
              to_table: {type: string}
              to_columns: {$ref: "#/components/schemas/Texts"}
        columns:
          type: array
          items:
            type: object
            required: [name, type, readable]
            properties:
              name: {type: string}
              type: {$ref: "#/components/schemas/ColumnType"}
              nullable: {type: boolean}
              sensitive: {type: boolean}
              readable: {type: boolean}
              meaning: {type: string}
              unit: {type: string}
              allowed: {$ref: "#/components/schemas/Texts"}

    MetricSummary:
      type: object
      required: [name, label, timed, dimensions]
      properties:
        name: {type: string}
        label: {type: string}
        unit: {type: string}
        owner: {type: string}
        when_to_use: {type: string}
        timed: {type: boolean, description: It can be asked for a period and by a grain.}
        dimensions: {$ref: "#/components/schemas/Texts"}

    MetricList:
      type: object
      required: [contract, contract_version, metrics]
      properties:
        contract: {type: string}
        contract_version: {type: string}
        metrics: {type: array, items: {$ref: "#/components/schemas/MetricSummary"}}

    Metric:
      type: object
      required: [contract, contract_version, grain]
      allOf: [{$ref: "#/components/schemas/MetricSummary"}]
      properties:
        contract: {type: string}
        contract_version: {type: string}
        synonyms: {$ref: "#/components/schemas/Texts"}
        expression: {type: string}
        filter: {type: string}
        table: {type: string}
        grain: {type: string}
        time_columns: {$ref: "#/components/schemas/Texts"}
        when_not_to_use: {type: string}
        warnings: {type: object, description: By dimension., additionalProperties: {type: string}}

    Lineage:
      type: object
      required: [contract, contract_version, name, upstream, built_from, sources, used_by]
      properties:
        contract: {type: string}
        contract_version: {type: string}
        name: {type: string}
        upstream: {$ref: "#/components/schemas/Texts", description: What the contract declares of its origin.}
        built_from: {$ref: "#/components/schemas/Texts", description: The metrics in its formula.}
        used_by: {$ref: "#/components/schemas/Texts", description: The metrics that read it.}
        sources:
          type: array
          description: The tables and columns that a metric reads.
          items:
            type: object
            allOf: [{$ref: "#/components/schemas/TableSummary"}]
            properties:
              columns: {$ref: "#/components/schemas/Texts"}
              upstream: {$ref: "#/components/schemas/Texts"}

    DimensionValues:
      type: object
      required: [contract, contract_version, dimension, values, complete]
      properties:
        contract: {type: string}
        contract_version: {type: string}
        dimension: {type: string}
        values: {$ref: "#/components/schemas/Texts"}
        complete: {type: boolean, description: False when there may be more.}
        run_id: {$ref: "#/components/schemas/RunId"}

asyncapi: 3.0.0
info:
  title: Candor's public topics
  version: 0.1.0
  description: >-
    Write a question, and read its answer by its correlation_id. Delivery is at least once, so an answer may come
    twice, with the same run_id: the first one counts. A tenant has its own pair of topics, whose names end in a dot and the tenant's name.
defaultContentType: application/json

channels:
  questions:
    address: "{prefix}.questions"
    description: Whoever may write here asks in the contract's default role.
    parameters:
      prefix: {$ref: "#/components/parameters/prefix"}
    messages:
      question:
        correlationId: {location: "$message.payload#/correlation_id"}
        payload: {$ref: question.schema.json}
        examples:
          - payload: {question: MRR by segment, correlation_id: report-17}
          - payload: {metric_query: {metrics: [mrr], dimensions: [segment]}, contract: demo}
          - payload: {sql: "SELECT COUNT(*) FROM account WHERE country = $1", params: [Brazil]}
      words:
        description: A value that begins with neither { nor [ is a question in plain words.
        contentType: text/plain
        payload: {type: string}
  answers:
    address: "{prefix}.answers"
    description: Whoever may read here sees the answers of all who write to the same questions topic.
    parameters:
      prefix: {$ref: "#/components/parameters/prefix"}
    messages:
      answer:
        correlationId: {location: "$message.payload#/correlation_id"}
        payload: {$ref: answer.schema.json}
        bindings:
          kafka:
            key: {type: string, description: The run_id.}

operations:
  answerQuestions:
    action: receive
    channel: {$ref: "#/channels/questions"}
    reply:
      channel: {$ref: "#/channels/answers"}

components:
  parameters:
    prefix: {description: CANDOR_TOPIC_PREFIX, default: candor}

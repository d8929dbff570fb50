name: spare
contract_version: "1"
dialect: postgresql
limits: {statement_timeout_ms: 4000, max_rows: 1000}
tables:
  lamp: {columns: {colour: {type: text}}}
  tick: {columns: {n: {type: integer}}}
  page: {columns: {body: {type: text}}}
  tome: {columns: {body: {type: text}}}

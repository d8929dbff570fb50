name: NAME
contract_version: "1"
dialect: DIALECT
limits: {statement_timeout_ms: 3000, max_rows: 10}
tables:
  reader:
    owner: marketing
    primary_key: [id]
    sensitive: [email]
    columns:
      id: {type: integer}
      email: {type: text}
      country: {type: text, nullable: false}
  book:
    primary_key: [id]
    columns:
      id: {type: integer}
      title: {type: text, nullable: false}
      genre: {type: text, nullable: false}
      pages: {type: integer, nullable: false}
      edition: {type: uuid}
      grams: {type: text}
  sale:
    classification: [financial]
    primary_key: [id]
    columns:
      id: {type: integer}
      reader_id: {type: integer, nullable: false, ref: reader.id}
      book_id: {type: integer, nullable: false, ref: book.id}
      sold_on: {type: date, nullable: false}
      amount: {type: numeric, nullable: false, unit: USD}
      rating: {type: integer}
  stg_wishlist:
    trust: uncertified
    synonyms: [wishlist]
    columns:
      reader_id: {type: integer}
      title: {type: text}
dimensions:
  country: {column: reader.country}
  genre: {column: book.genre}
  pages: {column: book.pages}
  edition: {column: book.edition}
metrics:
  revenue:
    label: Revenue
    table: sale
    expr: SUM(amount)
    unit: USD
    time: sale.sold_on
    dimensions: [country, genre, pages, edition]
    when_not_to_use: It is not profit.
verified_queries:
  - questions: ["How many copies of book {book} were sold?"]
    params: {book: integer}
    sql: SELECT COUNT(*) AS copies FROM sale WHERE book_id = :book
roles:
  default: {}
  country_manager:
    when: {groups: managers}
    hide: [reader.email]
    row_filters: {reader: "country = :country AND email IS NOT NULL"}

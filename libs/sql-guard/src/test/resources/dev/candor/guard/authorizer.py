"""For each line {"database", "sql"}, prints the columns that SQLite's authorizer says the query reads, or null."""
import json
import sqlite3
import sys

for line in sys.stdin.buffer:
    request, reads = json.loads(line), set()

    def note(action, table, column, *_):
        if action == sqlite3.SQLITE_READ and column:
            reads.add(f"{table}.{column}".lower())
        return sqlite3.SQLITE_OK

    database = sqlite3.connect(f"file:{request['database']}?mode=ro&immutable=1", uri=True)
    database.set_authorizer(note)
    try:
        database.execute("EXPLAIN " + request["sql"])
        print(json.dumps(sorted(reads)))
    except sqlite3.Error:
        print("null")
    database.close()

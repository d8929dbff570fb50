"""Prints how many queries sqlglot parses and qualifies in a second of CPU.

usage: time_sqlglot.py WORK.json, which holds {"schemas": {contract: {table: {column: type}}}, "queries": [...]}
"""
import json
import sys
import time

import sqlglot
from sqlglot.optimizer.qualify import qualify
from sqlglot.schema import MappingSchema

with open(sys.argv[1], encoding="utf-8") as file:
    work = json.load(file)
schemas = {name: MappingSchema(tables, dialect="sqlite") for name, tables in work["schemas"].items()}


def one_pass():
    start = time.process_time()
    for query in work["queries"]:
        try:
            tree = sqlglot.parse_one(query["sql"], dialect="sqlite")
            qualify(tree, schema=schemas[query["contract"]], dialect="sqlite")
        except sqlglot.errors.SqlglotError:
            pass  # A rejection is a finished check, as it is for the critic.
    return len(work["queries"]) / (time.process_time() - start)


print(max(one_pass() for _ in range(3)))

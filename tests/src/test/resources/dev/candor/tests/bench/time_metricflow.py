"""Builds a copy of a dbt project, and prints as JSON MetricFlow's median milliseconds and each query's sum.

usage: time_metricflow.py PROJECT FOLDER_FOR_THE_COPY QUERIES, which are JSON: [{metric, group_by, first, last}]
"""
import json
import os
import shutil
import statistics
import subprocess
import sys
import time
from datetime import datetime
from pathlib import Path

from dbt_metricflow.cli.cli_configuration import CLIConfiguration
from metricflow.engine.metricflow_engine import MetricFlowQueryRequest

os.chdir(shutil.copytree(sys.argv[1], sys.argv[2], dirs_exist_ok=True))
for command in (["run"], ["docs", "generate", "--no-compile"]):
    subprocess.run([Path(sys.executable).with_name("dbt"), "--quiet", *command], check=True)
project = CLIConfiguration()
project.setup(configure_file_logging=False)


def ask(query):
    start = time.perf_counter()
    request = MetricFlowQueryRequest.create(
        metric_names=[query["metric"]],
        group_by_names=[query["group_by"]],
        time_constraint_start=datetime.fromisoformat(query["first"]),
        time_constraint_end=datetime.fromisoformat(query["last"]),
    )
    table = project.mf.query(request).result_df
    milliseconds = (time.perf_counter() - start) * 1000
    column = table.column_names.index(query["metric"])
    return milliseconds, sum(float(row[column] or 0) for row in table.rows)


queries = json.loads(sys.argv[3])
sums = [ask(query)[1] for query in queries]
print(json.dumps({"median": statistics.median(ask(query)[0] for query in queries), "sums": sums}))

"""Run in a built dbt project. Writes MetricFlow's rows for each [metric, group_by] in one JSON file to another."""

import json
import sys
from pathlib import Path

from dbt_metricflow.cli.cli_configuration import CLIConfiguration
from metricflow.engine.metricflow_engine import MetricFlowQueryRequest

project = CLIConfiguration()
project.setup()


def rows(metric, group_by):
    request = MetricFlowQueryRequest.create(
        metric_names=[metric], group_by_names=group_by, order_output_columns_by_input_order=True
    )
    table = project.mf.query(request).result_df
    order = [table.column_names.index(name) for name in [*group_by, metric]]
    return [[row[index] for index in order] for row in table.rows]


questions, answers = map(Path, sys.argv[1:])
answers.write_text(json.dumps([rows(*question) for question in json.loads(questions.read_text())], default=str))

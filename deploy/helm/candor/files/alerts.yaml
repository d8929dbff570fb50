# The chart narrows each namespace matcher to its release's namespace.
groups:
  - name: candor
    rules:
      - alert: CandorRefusalSurge
        # Over a quarter of runs, twice the share of the day before, and enough of them to mean something.
        expr: |
          sum by (namespace, contract) (increase(candor_runs_total{namespace=~".*", status="refused"}[15m]))
            / sum by (namespace, contract) (increase(candor_runs_total{namespace=~".*"}[15m])) > 0.25
          and sum by (namespace, contract) (increase(candor_runs_total{namespace=~".*", status="refused"}[15m])) >= 20
          unless
          sum by (namespace, contract) (increase(candor_runs_total{namespace=~".*", status="refused"}[15m]))
            / sum by (namespace, contract) (increase(candor_runs_total{namespace=~".*"}[15m]))
          < 2 * sum by (namespace, contract) (increase(candor_runs_total{namespace=~".*", status="refused"}[1d] offset 1h))
            / sum by (namespace, contract) (increase(candor_runs_total{namespace=~".*"}[1d] offset 1h))
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value | humanizePercentage }} of the questions about {{ $labels.contract }} are being refused."
          runbook_url: docs/runbook.md#candorrefusalsurge

      - alert: CandorPersonalDataAttempts
        expr: sum by (namespace, contract) (increase(candor_runs_total{namespace=~".*", reason="pii"}[10m])) >= 10
        labels: {severity: warning}
        annotations:
          summary: Personal data in {{ $labels.contract }} is being asked for again and again.
          runbook_url: docs/runbook.md#candorpersonaldataattempts

      - alert: CandorRunsFailing
        expr: |
          sum by (namespace, reason) (
            increase(candor_runs_total{namespace=~".*", status="failed", reason!~"invalid_question|deadline"}[10m])
          ) >= 5
        labels: {severity: critical}
        annotations:
          summary: Runs are failing with {{ $labels.reason }}.
          runbook_url: docs/runbook.md#candorrunsfailing

      - alert: CandorLag
        expr: max by (namespace, stage, topic) (candor_lag{namespace=~".*"}) > 500
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: The {{ $labels.stage }} is {{ $value }} records behind on {{ $labels.topic }}.
          runbook_url: docs/runbook.md#candorlag

      - alert: CandorDeadLetters
        expr: sum by (namespace, stage, cause) (increase(candor_dead_letters_total{namespace=~".*"}[15m])) > 0
        labels: {severity: warning}
        annotations:
          summary: The {{ $labels.stage }} has set records aside as {{ $labels.cause }}.
          runbook_url: docs/runbook.md#candordeadletters

      - alert: CandorEvidenceBehind
        expr: max by (namespace) (candor_evidence_delay_seconds{namespace=~".*"}) > 60
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: The trail is {{ $value | humanizeDuration }} behind the runs.
          runbook_url: docs/runbook.md#candorevidencebehind

      - alert: CandorBrokenContract
        expr: max by (namespace) (candor_broken_contracts{namespace=~".*"}) > 0
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: A contract's file does not load.
          runbook_url: docs/runbook.md#candorbrokencontract

      - alert: CandorServiceMissing
        expr: |
          absent(candor_up{namespace=~".*", stage="planner"})
          or absent(candor_up{namespace=~".*", stage="author"})
          or absent(candor_up{namespace=~".*", stage="critic"})
          or absent(candor_up{namespace=~".*", stage="answerer"})
          or absent(candor_up{namespace=~".*", stage="evidence-sink"})
          or absent(candor_up{namespace=~".*", stage="gateway"})
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: No replica of the {{ $labels.stage }} can be scraped.
          runbook_url: docs/runbook.md#candorservicemissing

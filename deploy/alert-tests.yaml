# promtool test rules deploy/alert-tests.yaml
rule_files: [helm/candor/files/alerts.yaml]

tests:
  - name: Refusals surge only against a contract's own usual share, and in numbers
    interval: 1m
    input_series:
      - {series: 'candor_runs_total{contract="surging", status="answered"}', values: 0+10x240}
      - {series: 'candor_runs_total{contract="surging", status="refused"}', values: 0+1x200 210+10x39}
      - {series: 'candor_runs_total{contract="always", status="answered"}', values: 0+10x240}
      - {series: 'candor_runs_total{contract="always", status="refused"}', values: 0+10x240}
      - {series: 'candor_runs_total{contract="quiet", status="refused"}', values: 0x200 1+1x39}
      - {series: 'candor_runs_total{contract="new", status="refused"}', values: _x201 0+10x39}
    alert_rule_test:
      - {alertname: CandorRefusalSurge, eval_time: 200m}
      - alertname: CandorRefusalSurge
        eval_time: 230m
        exp_alerts:
          - exp_labels: {severity: warning, contract: surging}
            exp_annotations:
              summary: 50% of the questions about surging are being refused.
              runbook_url: docs/runbook.md#candorrefusalsurge
          - exp_labels: {severity: warning, contract: new}
            exp_annotations:
              summary: 100% of the questions about new are being refused.
              runbook_url: docs/runbook.md#candorrefusalsurge

  - name: Tries at personal data add up across stages, and are forgotten
    interval: 1m
    input_series:
      - {series: 'candor_runs_total{contract="shop", reason="pii", stage="planner"}', values: 0x10 6x30}
      - {series: 'candor_runs_total{contract="shop", reason="pii", stage="critic"}', values: 0x14 6x26}
    alert_rule_test:
      - {alertname: CandorPersonalDataAttempts, eval_time: 13m}
      - alertname: CandorPersonalDataAttempts
        eval_time: 16m
        exp_alerts:
          - exp_labels: {severity: warning, contract: shop}
            exp_annotations:
              summary: Personal data in shop is being asked for again and again.
              runbook_url: docs/runbook.md#candorpersonaldataattempts
      - {alertname: CandorPersonalDataAttempts, eval_time: 30m}

  - name: An outage is a failure, and an asker's mistake is not
    interval: 1m
    input_series:
      - {series: 'candor_runs_total{status="failed", reason="source_unavailable"}', values: 0+1x20}
      - {series: 'candor_runs_total{status="failed", reason="invalid_question"}', values: 0+9x20}
    alert_rule_test:
      - alertname: CandorRunsFailing
        eval_time: 15m
        exp_alerts:
          - exp_labels: {severity: critical, reason: source_unavailable}
            exp_annotations:
              summary: Runs are failing with source_unavailable.
              runbook_url: docs/runbook.md#candorrunsfailing

  - name: Lag must last, and replicas report the same figure
    interval: 1m
    input_series:
      - {series: 'candor_lag{stage="critic", topic="drafts", instance="a"}', values: 900x20}
      - {series: 'candor_lag{stage="critic", topic="drafts", instance="b"}', values: 900x20}
      - {series: 'candor_lag{stage="author", topic="plans"}', values: 5000x8 0x11}
    alert_rule_test:
      - {alertname: CandorLag, eval_time: 8m}
      - alertname: CandorLag
        eval_time: 12m
        exp_alerts:
          - exp_labels: {severity: warning, stage: critic, topic: drafts}
            exp_annotations:
              summary: The critic is 900 records behind on drafts.
              runbook_url: docs/runbook.md#candorlag

  - name: One dead letter is enough, for a while
    interval: 1m
    input_series:
      - {series: 'candor_dead_letters_total{stage="critic", cause="unsigned"}', values: 0x5 1x40}
    alert_rule_test:
      - {alertname: CandorDeadLetters, eval_time: 5m}
      - alertname: CandorDeadLetters
        eval_time: 7m
        exp_alerts:
          - exp_labels: {severity: warning, stage: critic, cause: unsigned}
            exp_annotations:
              summary: The critic has set records aside as unsigned.
              runbook_url: docs/runbook.md#candordeadletters
      - {alertname: CandorDeadLetters, eval_time: 30m}

  - name: A sink that stands by does not hide one that is behind
    interval: 1m
    input_series:
      - {series: 'candor_evidence_delay_seconds{instance="writer"}', values: 0+60x20}
      - {series: 'candor_evidence_delay_seconds{instance="standby"}', values: 0x20}
    alert_rule_test:
      - {alertname: CandorEvidenceBehind, eval_time: 5m}
      - alertname: CandorEvidenceBehind
        eval_time: 10m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: The trail is 10m 0s behind the runs.
              runbook_url: docs/runbook.md#candorevidencebehind

  - name: A broken contract alerts until it is mended
    interval: 1m
    input_series:
      - {series: 'candor_broken_contracts{stage="planner"}', values: 0 1x5 0x5}
    alert_rule_test:
      - alertname: CandorBrokenContract
        eval_time: 4m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: A contract's file does not load.
              runbook_url: docs/runbook.md#candorbrokencontract
      - {alertname: CandorBrokenContract, eval_time: 9m}

  - name: A service is missing when its last replica is
    interval: 1m
    input_series:
      - {series: 'candor_up{stage="planner", instance="a"}', values: 1x2 stale}
      - {series: 'candor_up{stage="planner", instance="b"}', values: 1x10}
      - {series: 'candor_up{stage="author"}', values: 1x10}
      - {series: 'candor_up{stage="critic"}', values: 1x2 stale}
      - {series: 'candor_up{stage="answerer"}', values: 1x10}
      - {series: 'candor_up{stage="evidence-sink"}', values: 1x10}
      - {series: 'candor_up{stage="gateway"}', values: 1x10}
    alert_rule_test:
      - {alertname: CandorServiceMissing, eval_time: 2m}
      - alertname: CandorServiceMissing
        eval_time: 6m
        exp_alerts:
          - exp_labels: {severity: critical, stage: critic}
            exp_annotations:
              summary: No replica of the critic can be scraped.
              runbook_url: docs/runbook.md#candorservicemissing

# In each test the job "bad" must raise the alert, and the other jobs must not.
rule_files: [rules.yaml]
evaluation_interval: 1m

tests:
  - name: an outage behind either kind of gate, but not a restart
    interval: 1m
    input_series:
      - { series: 'scopegate_verdict_in_scope{job="bad"}', values: 0+90x30 }
      - { series: 'scopegate_verdict_unavailable{job="bad"}', values: 0+10x30 }
      - { series: 'scopegate_verdict_skipped{job="bad"}', values: 0+9000x30 }
      - { series: 'scopegate_decisions_total{job="bad-proxy",verdict="unavailable",reason="sidecar_down"}', values: 0+10x30 }
      - { series: 'scopegate_verdict_in_scope{job="restart"}', values: 0+100x30 }
      - { series: 'scopegate_verdict_unavailable{job="restart"}', values: 0x14 100+100x1 200x15 }
      - { series: 'scopegate_verdict_unavailable{job="idle"}', values: 7x30 }
    alert_rule_test:
      - alertname: ScopegateUnavailable
        eval_time: 19m
        exp_alerts:
          - exp_labels: { job: bad, severity: critical }
            exp_annotations: { summary: 10% of messages get no verdict. The dashboard's reasons say why. }
          - exp_labels: { job: bad-proxy, severity: critical }
            exp_annotations: { summary: 100% of messages get no verdict. The dashboard's reasons say why. }

  - name: bodies that never arrive, but not requests that are no messages
    interval: 1m
    input_series:
      - { series: 'scopegate_verdict_in_scope{job="bad"}', values: 0x30 }
      - { series: 'scopegate_reason_slow_body{job="bad"}', values: 0+50x30 }
      - { series: 'scopegate_verdict_in_scope{job="fine"}', values: 0+100x30 }
      - { series: 'scopegate_reason_slow_body{job="fine"}', values: 0+1x30 }
      - { series: 'scopegate_reason_not_a_message{job="fine"}', values: 0+900x30 }
    alert_rule_test:
      - alertname: ScopegateBodiesUnread
        eval_time: 25m
        exp_alerts:
          - exp_labels: { job: bad, severity: warning }
            exp_annotations: { summary: "Many requests pass unread. Look for slow clients, or an Envoy without allow_on_headers_stop_iteration." }

  - name: lasting faults of a sidecar, but not a burst, a slow copy or a spent budget
    interval: 1m
    input_series:
      - { series: 'scopegate_scores_total{job="bad",result="scored"}', values: 0+95x30 }
      - { series: 'scopegate_scores_total{job="bad",result="overloaded"}', values: 0+5x30 }
      - { series: 'scopegate_scores_total{job="burst",result="scored"}', values: 0+100x30 }
      - { series: 'scopegate_scores_total{job="burst",result="overloaded"}', values: 0x22 900x8 }
      - { series: 'scopegate_bundle_stale{job="bad",bundle="shop",instance="a"}', values: 1x30 }
      - { series: 'scopegate_bundle_stale{job="bad",bundle="shop",instance="b"}', values: 1x30 }
      - { series: 'scopegate_bundle_stale{job="copying",bundle="shop"}', values: 0x22 1x8 }
      - { series: 'scopegate_llm_calls_total{job="bad",result="llm_circuit_open"}', values: 0+10x30 }
      - { series: 'scopegate_llm_calls_total{job="bad",result="llm_budget"}', values: 0+90x30 }
      - { series: 'scopegate_llm_calls_total{job="spent",result="answered"}', values: 0+10x30 }
      - { series: 'scopegate_llm_calls_total{job="spent",result="llm_budget"}', values: 0+90x30 }
      - { series: 'scopegate_memory_calls_total{job="bad",result="failed"}', values: 0+10x30 }
      - { series: 'scopegate_memory_calls_total{job="fine",result="ok"}', values: 0+100x30 }
      - { series: 'scopegate_memory_calls_total{job="fine",result="failed"}', values: 0+1x30 }
    alert_rule_test:
      - alertname: ScopegateShedding
        eval_time: 25m
        exp_alerts:
          - exp_labels: { job: bad, severity: warning }
            exp_annotations: { summary: 5% of messages are shed. Add replicas or cores. }
      - alertname: ScopegateBundleRefused
        eval_time: 25m
        exp_alerts:
          - exp_labels: { job: bad, bundle: shop, severity: warning }
            exp_annotations: { summary: "The file of bundle shop was refused. The old one still serves, but no new replica can start." }
      - alertname: ScopegateLLMFailing
        eval_time: 25m
        exp_alerts:
          - exp_labels: { job: bad, severity: warning }
            exp_annotations: { summary: "100% of calls to the LLM fail, so the first stage's answers stand." }
      - alertname: ScopegateMemoryFailing
        eval_time: 25m
        exp_alerts:
          - exp_labels: { job: bad, severity: warning }
            exp_annotations: { summary: "100% of calls to Valkey fail, so those messages are never refused." }

  - name: a jump in refusals, but not a bot that always has many, or has few messages
    interval: 1m
    input_series:
      - { series: 'scopegate_verdict_out_of_scope{job="bad"}', values: 0+100x480 }
      - { series: 'scopegate_safe_to_refuse{job="bad"}', values: _x420 0+50x60 }
      - { series: 'scopegate_verdict_out_of_scope{job="always"}', values: 0+100x480 }
      - { series: 'scopegate_safe_to_refuse{job="always"}', values: 0+30x480 }
      - { series: 'scopegate_verdict_out_of_scope{job="quiet"}', values: 0+1x480 }
      - { series: 'scopegate_safe_to_refuse{job="quiet"}', values: _x420 0+1x60 }
    alert_rule_test:
      - alertname: ScopegateRefusalsJumped
        eval_time: 8h
        exp_alerts:
          - exp_labels: { job: bad, severity: critical }
            exp_annotations: { summary: "50% of messages are safe to refuse, far more than last week. Check the latest bundle." }

  - name: drift, but not traffic that was always strange, or is too thin to tell
    interval: 2m
    input_series:
      - { series: 'scopegate_uncertainty_percentile_count{job="bad",bundle="shop"}', values: 0+100x780 }
      - { series: 'scopegate_uncertainty_percentile_sum{job="bad",bundle="shop"}', values: 0+60x540 32480+80x239 }
      - { series: 'scopegate_uncertainty_percentile_count{job="always",bundle="shop"}', values: 0+100x780 }
      - { series: 'scopegate_uncertainty_percentile_sum{job="always",bundle="shop"}', values: 0+80x780 }
      - { series: 'scopegate_uncertainty_percentile_count{job="quiet",bundle="shop"}', values: 0+1x780 }
      - { series: 'scopegate_uncertainty_percentile_sum{job="quiet",bundle="shop"}', values: 0+0.6x540 324.8+0.8x239 }
    alert_rule_test:
      - alertname: ScopegateDrift
        eval_time: 26h
        exp_alerts:
          - exp_labels: { job: bad, bundle: shop, severity: info }
            exp_annotations: { summary: "Messages to bundle shop are less familiar than last week. Review its log, and train again." }

# Prometheus rules. The dashboard needs the first group. To test: promtool test rules rules_test.yaml
groups:
  # One set of series for every kind of gate. The Envoy plugin cannot set labels, so it has them in
  # its metrics' names, and they must be taken out before rate() drops the name.
  - name: scopegate.records
    rules:
      - record: verdict:scopegate_decisions:rate5m
        expr: |
          sum by (namespace, job, verdict) (
            rate(scopegate_decisions_total[5m])
            or rate(label_replace({__name__=~"scopegate_verdict_.+"}, "verdict", "$1", "__name__", "scopegate_verdict_(.+)")[5m:15s])
          )
      - record: reason:scopegate_decisions:rate5m
        expr: |
          sum by (namespace, job, reason) (
            rate(scopegate_decisions_total{reason!=""}[5m])
            or rate(label_replace({__name__=~"scopegate_reason_.+"}, "reason", "$1", "__name__", "scopegate_reason_(.+)")[5m:15s])
          )
      # Without skipped requests, most of which are not messages.
      - record: job:scopegate_messages:rate5m
        expr: sum by (namespace, job) (verdict:scopegate_decisions:rate5m{verdict!="skipped"})
      - record: job:scopegate_safe_to_refuse:rate5m
        expr: |
          sum by (namespace, job) (
            rate(scopegate_decisions_total{safe_to_refuse="true"}[5m]) or rate(scopegate_safe_to_refuse[5m])
          )
          or 0 * job:scopegate_messages:rate5m
      - record: bundle:scopegate_uncertainty_percentile_sum:rate5m
        expr: sum by (namespace, job, bundle) (rate(scopegate_uncertainty_percentile_sum[5m]))
      - record: bundle:scopegate_uncertainty_percentile_count:rate5m
        expr: sum by (namespace, job, bundle) (rate(scopegate_uncertainty_percentile_count[5m]))

  # An alert's "for" is at least twice its rate's window, so that a restart or one bad minute raises nothing.
  - name: scopegate.alerts
    rules:
      - alert: ScopegateUnavailable
        expr: |
          sum by (namespace, job) (verdict:scopegate_decisions:rate5m{verdict="unavailable"}) / job:scopegate_messages:rate5m > 0.05
        for: 10m
        labels: { severity: critical }
        annotations:
          summary: "{{ $value | humanizePercentage }} of messages get no verdict. The dashboard's reasons say why."

      - alert: ScopegateRefusalsJumped
        expr: |
          sum_over_time(job:scopegate_safe_to_refuse:rate5m[30m]) / sum_over_time(job:scopegate_messages:rate5m[30m])
            > 0.1 + 2 * sum_over_time(job:scopegate_safe_to_refuse:rate5m[7d] offset 6h) / sum_over_time(job:scopegate_messages:rate5m[7d] offset 6h)
          and avg_over_time(job:scopegate_messages:rate5m[30m]) * 1800 > 100
        for: 15m
        labels: { severity: critical }
        annotations:
          summary: "{{ $value | humanizePercentage }} of messages are safe to refuse, far more than last week. Check the latest bundle."

      - alert: ScopegateBodiesUnread
        expr: |
          sum by (namespace, job) (reason:scopegate_decisions:rate5m{reason=~"slow_body|buffers_full"}) > 0.1 * job:scopegate_messages:rate5m
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: Many requests pass unread. Look for slow clients, or an Envoy without allow_on_headers_stop_iteration.

      - alert: ScopegateShedding
        expr: |
          sum by (namespace, job) (rate(scopegate_scores_total{result=~"overloaded|abandoned"}[5m]))
            / sum by (namespace, job) (rate(scopegate_scores_total[5m])) > 0.01
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: "{{ $value | humanizePercentage }} of messages are shed. Add replicas or cores."

      - alert: ScopegateBundleRefused
        expr: max by (namespace, job, bundle) (scopegate_bundle_stale) == 1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "The file of bundle {{ $labels.bundle }} was refused. The old one still serves, but no new replica can start."

      - alert: ScopegateLLMFailing
        expr: |
          sum by (namespace, job) (rate(scopegate_llm_calls_total{result!~"answered|llm_budget"}[5m]))
            / sum by (namespace, job) (rate(scopegate_llm_calls_total{result!="llm_budget"}[5m])) > 0.25
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: "{{ $value | humanizePercentage }} of calls to the LLM fail, so the first stage's answers stand."

      - alert: ScopegateMemoryFailing
        expr: |
          sum by (namespace, job) (rate(scopegate_memory_calls_total{result="failed"}[5m]))
            / sum by (namespace, job) (rate(scopegate_memory_calls_total[5m])) > 0.1
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: "{{ $value | humanizePercentage }} of calls to Valkey fail, so those messages are never refused."

      # Against the bundle's own past week, since real traffic sits well above the 0.5 of written examples.
      # By chance alone, the mean of 300 percentiles varies by about 0.02.
      - alert: ScopegateDrift
        expr: |
          sum_over_time(bundle:scopegate_uncertainty_percentile_sum:rate5m[6h]) / sum_over_time(bundle:scopegate_uncertainty_percentile_count:rate5m[6h])
            > 0.1 + sum_over_time(bundle:scopegate_uncertainty_percentile_sum:rate5m[7d] offset 1d) / sum_over_time(bundle:scopegate_uncertainty_percentile_count:rate5m[7d] offset 1d)
          and avg_over_time(bundle:scopegate_uncertainty_percentile_count:rate5m[6h]) * 21600 > 300
        for: 1h
        labels: { severity: info }
        annotations:
          summary: "Messages to bundle {{ $labels.bundle }} are less familiar than last week. Review its log, and train again."

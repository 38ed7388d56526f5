# A whole Prometheus config for one host. Copy the parts that you need into your own.
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files:
  - alerts.yml
  - recording.yml

alerting:
  alertmanagers:
    - static_configs:
        - targets: [127.0.0.1:9093]

scrape_configs:
  - job_name: quotatail
    static_configs:
      - targets: [127.0.0.1:10180]
    # For a daemon with a web config file:
    # scheme: https
    # tls_config: {ca_file: /etc/prometheus/quotatail-ca.pem}
    # basic_auth: {username: prometheus, password_file: /etc/prometheus/quotatail-password}

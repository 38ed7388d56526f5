# For /etc/grafana/provisioning/dashboards/. Copy the dashboards to the path below.
apiVersion: 1
providers:
  - name: quotatail
    folder: quotatail
    type: file
    options:
      path: /var/lib/grafana/dashboards/quotatail

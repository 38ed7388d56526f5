#!/bin/sh
# Runs inside the virtual machine of test_boot.py, and prints a "passed" line for each step.
set -eu
trap 'journalctl --no-pager -n 60; poweroff -f' EXIT

wait_for() {
  for _ in $(seq 120); do
    "$@" && return
    sleep 1
  done
  echo "gave up waiting for: $*"
  return 1
}
counts() {
  wget -qO- http://127.0.0.1:10180/metrics | grep '^quotatail_rejections_total{.*limit="item_size"' |
    grep -q "source=\"$1\".* $2\$"
}
unit() { systemctl show --value -p "$1" quotatail; }
has_restarted() { [ "$(unit NRestarts) $(unit ActiveState)" = "1 active" ]; }
rejection() {
  echo "Item size has exceeded the maximum allowed size (Service: DynamoDb, Status Code: 400, Request ID: $1)"
}
log_from_a_service() {
  rejection "$1" >/run/message
  systemctl start orders
}

systemd-sysusers
systemctl start quotatail
counts journal 0
[ "$(stat -c %U "/proc/$(unit MainPID)")" = quotatail ]
echo "passed start"

log_from_a_service AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA1
wait_for counts journal 1
echo "passed journal"

pid=$(unit MainPID)
(umask 027 && touch /var/log/app.log && chgrp adm /var/log/app.log)
sed -i 's|^sources:|&\n  - {name: files, files: [/var/log/app.log, "/var/log/private/*.log"]}|' \
  /etc/quotatail/quotatail.yml
systemctl reload quotatail
wait_for counts files 0
rejection BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB2 >>/var/log/app.log
wait_for counts files 1
[ "$(unit MainPID)" = "$pid" ]
echo "passed reload"

systemctl stop quotatail
[ "$(unit Result)" = success ]
log_from_a_service CCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCC3
systemctl start quotatail
wait_for counts journal 2
counts files 1
echo "passed restart"

(umask 077 && mkdir -p /var/log/private && touch /var/log/private/container.log)
quotatail check | grep 'fix .*read-all-logs.conf'
mkdir /etc/systemd/system/quotatail.service.d
cp /usr/share/quotatail/read-all-logs.conf /etc/systemd/system/quotatail.service.d
printf '[Service]\nWatchdogSec=10\n' >/etc/systemd/system/quotatail.service.d/short-watchdog.conf
systemctl daemon-reload
systemctl restart quotatail
quotatail check
rejection DDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDD4 >>/var/log/private/container.log
wait_for counts files 2
[ -s /etc/shadow ] && [ ! -s "/proc/$(unit MainPID)/root/etc/shadow" ] || exit
echo "passed drop-in"

sleep 12
[ "$(unit NRestarts)" = 0 ]
kill -STOP "$(unit MainPID)"
wait_for has_restarted
journalctl -u quotatail | grep 'Watchdog timeout'
counts journal 2
counts files 2
echo "passed watchdog"

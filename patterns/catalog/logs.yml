service: logs
title: CloudWatch Logs
sdk_names: [CloudWatchLogs]
limits:
  - id: event_size
    title: Log event size
    kind: size
    value: 1048576
    unit: bytes
    adjustable: false
    established: refusal
    evidence: A refusal recorded from AWS, in the sim2real tests. The message states the value.
    advice: >-
      Truncate or split the log event. Look for a logged request body, or a multi-line rule that joins many
      records.
    operations: [PutLogEvents]
    wordings:
      - text: "Log event too large: {observed} bytes exceeds limit of"
        codes: [InvalidParameterException]
        evidence: live-capture
        examples:
          - "Log event too large: 1048603 bytes exceeds limit of 1048576"
          - "Log event too large: 262145 bytes exceeds limit of 262144"

  - id: batch_size
    title: Size of a PutLogEvents
    kind: size
    value: 1048576
    unit: bytes
    adjustable: false
    established: refusal
    evidence: A refusal that a user reported. The message states the value.
    advice: Flush the log batch before it reaches 1 MiB. Each event counts as its UTF-8 bytes plus 26.
    operations: [PutLogEvents]
    wordings:
      - text: "Upload too large: {observed} bytes exceeds limit of"
        codes: [InvalidParameterException]
        evidence: user-report
        examples:
          - "Upload too large: 1073006 bytes exceeds limit of 1048576"

  - id: batch_events
    title: Events in a PutLogEvents
    kind: count
    value: 10000
    unit: events
    adjustable: false
    established: refusal
    evidence: A refusal recorded from AWS, in the sim2real tests. The message states the value.
    advice: Send log events in chunks of 10,000. A backlog flushed after an outage is the usual cause.
    operations: [PutLogEvents]
    wordings:
      - text: "Value '{echo}' at 'logEvents' failed to satisfy constraint: Member must have length less than or equal to {number}"
        codes: [InvalidParameterException]
        evidence: live-capture
        examples:
          - "1 validation error detected: Value at 'logEvents' failed to satisfy constraint: Member must have
             length less than or equal to 10000"
    near_misses:
      - "1 validation error detected: Value '[]' at 'logEvents' failed to satisfy constraint: Member must have
         length greater than or equal to 1"
      - "1 validation error detected: Value '10001' at 'limit' failed to satisfy constraint: Member must have
         value less than or equal to 10000"

  - id: resource_count
    title: Subscription filters, policies and other resources
    kind: quota
    unit: resources
    adjustable: false
    established: refusal
    evidence: A refusal recorded from AWS, in LocalStack's snapshots.
    advice: >-
      Delete a filter or resource policy that is no longer used. The operation says which. One policy with a
      wildcard can cover many log groups.
    operations: [PutSubscriptionFilter, PutResourcePolicy]
    wordings:
      - text: "Resource limit exceeded"
        codes: [LimitExceededException]
        evidence: live-capture
        needs: service
        examples:
          - "Resource limit exceeded."

  - id: filter_pattern_length
    title: Filter pattern length
    kind: size
    value: 1024
    unit: characters
    adjustable: false
    established: refusal
    evidence: A refusal recorded from AWS, in LocalStack's snapshots. The message states the value.
    advice: Divide the pattern between several filters. They can all publish to the same metric.
    operations: [PutMetricFilter]
    wordings:
      - text: "Value '{echo}' at 'filterPattern' failed to satisfy constraint: Member must have length less than or equal to {number}"
        codes: [InvalidParameterException]
        evidence: live-capture
        examples:
          - "1 validation error detected: Value at 'filterPattern' failed to satisfy constraint: Member must
             have length less than or equal to 1024"

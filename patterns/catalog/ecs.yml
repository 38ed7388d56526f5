service: ecs
title: ECS
limits:
  - id: container_overrides_size
    title: Container overrides size
    kind: size
    value: 8192
    unit: characters
    adjustable: false
    established: refusal
    evidence: A refusal that a user reported. The message states the value.
    advice: >-
      Pass an S3 key to the task instead of the data. Move fixed variables into the task definition. AWS Batch
      jobs meet the same limit.
    operations: [RunTask]
    wordings:
      - text: "Container Overrides length must be at most {number}"
        codes: [InvalidParameterException]
        evidence: user-report
        examples:
          - "Container Overrides length must be at most 8192"

service: aws
title: Any AWS service
limits:
  - id: api_rate
    title: API request rate
    kind: throughput
    unit: requests per second
    adjustable: true
    established: quoted
    evidence: AWS's documentation gives the wording; no capture was found.
    advice: >-
      Cache the answer and retry with backoff and jitter. Many services send this sentence, so go by the
      operation to find the quota. Reading a secret or a parameter on every request is a common cause.
    wordings:
      - text: "Rate exceeded"
        codes: [ThrottlingException, Throttling, TooManyRequestsException]
        evidence: aws-docs
        needs: aws
        examples:
          - "Rate exceeded"
          - "Rate exceeded."

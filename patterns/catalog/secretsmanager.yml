service: secretsmanager
title: Secrets Manager
limits:
  - id: secret_size
    title: Secret size
    kind: size
    value: 65536
    unit: bytes
    adjustable: false
    established: refusal
    evidence: A refusal recorded from AWS, in the sim2real tests. The message states the value.
    advice: >-
      Split the secret into several. Keep a large bundle encrypted in S3, with only its key in the secret.
    operations: [CreateSecret, PutSecretValue]
    wordings:
      - text: "Value '{echo}' at '{secretString|secretBinary}' failed to satisfy constraint: Member must have length less than or equal to {number}"
        codes: [ValidationException]
        evidence: live-capture
        examples:
          - "1 validation error detected: Value at 'secretString' failed to satisfy constraint: Member must
             have length less than or equal to 65536"
    near_misses:
      - "1 validation error detected: Value at 'secretString' failed to satisfy constraint: Member must have
         length greater than or equal to 1"

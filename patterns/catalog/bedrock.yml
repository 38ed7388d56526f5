service: bedrock
title: Bedrock
sdk_names: [BedrockRuntime, BedrockAgentRuntime]
limits:
  - id: request_rate
    title: Requests a minute
    kind: throughput
    unit: requests per minute
    adjustable: true
    established: refusal
    evidence: A refusal that a user reported.
    advice: >-
      Limit concurrent model calls and retry with backoff. The quota is for each model and region: use a
      cross-region inference profile, or ask for more.
    operations: [InvokeModel, Converse]
    wordings:
      - text: "Too many requests, please wait before trying again"
        codes: [ThrottlingException]
        evidence: user-report
        needs: aws
        examples:
          - "Too many requests, please wait before trying again."
          - "Too many requests, please wait before trying again. You have sent too many requests.  Wait before trying again."

  - id: token_rate
    title: Tokens a minute
    kind: throughput
    unit: tokens per minute
    adjustable: true
    established: refusal
    evidence: A refusal that a user reported.
    advice: >-
      Lower max_tokens and shorten prompts. The output that a request may produce is set aside from the quota
      when it starts. Ask for more in Service Quotas if that is not enough.
    operations: [InvokeModel, Converse]
    wordings:
      - text: "Too many tokens, please wait before trying again"
        codes: [ThrottlingException]
        evidence: user-report
        examples:
          - "Too many tokens, please wait before trying again."

  - id: daily_tokens
    title: Tokens a day
    kind: quota
    unit: tokens per day
    adjustable: true
    established: refusal
    evidence: A refusal that a user reported.
    advice: >-
      Move traffic to another model or region, and ask for more. Quick retries do not help with a daily quota.
      Bulk work can go to batch inference.
    operations: [InvokeModel, Converse]
    wordings:
      - text: "Too many tokens per day, please wait before trying again"
        codes: [ThrottlingException]
        evidence: user-report
        examples:
          - "Too many tokens per day, please wait before trying again."

  - id: input_length
    title: Model input length
    kind: size
    unit: tokens
    adjustable: false
    established: refusal
    evidence: A refusal that a user reported.
    advice: >-
      Trim the prompt to the model's context window. Drop or summarise old turns, and cap the size of tool
      results and retrieved documents.
    operations: [InvokeModel, Converse]
    wordings:
      - text: "Input is too long for requested model"
        codes: [ValidationException]
        evidence: user-report
        examples:
          - "Input is too long for requested model."

service: cloudformation
title: CloudFormation
limits:
  - id: template_body_size
    title: Inline template size
    kind: size
    value: 51200
    unit: bytes
    adjustable: false
    established: refusal
    evidence: A refusal recorded from AWS, in LocalStack's snapshots. The message states the value.
    advice: >-
      Upload the template to S3 and pass TemplateURL. With `aws cloudformation deploy`, add `--s3-bucket`.
    operations: [CreateStack]
    wordings:
      - text: "Value '{echo}' at 'templateBody' failed to satisfy constraint: Member must have length less than or equal to {number}"
        codes: [ValidationError]
        evidence: live-capture
        examples:
          - "1 validation error detected: Value at 'templateBody' failed to satisfy constraint: Member must
             have length less than or equal to 51200"

  - id: template_size
    title: Template size
    kind: size
    value: 1000000
    unit: bytes
    adjustable: false
    established: refusal
    evidence: A refusal that a user reported. The message states the value.
    advice: >-
      Split the template into nested stacks. Move inline code and API definitions to S3 first, since they are
      often most of it.
    operations: [CreateStack, CreateChangeSet]
    wordings:
      - text: "Template may not exceed {number} bytes in size"
        codes: [ValidationError]
        evidence: user-report
        examples:
          - "Template may not exceed 1000000 bytes in size."

  - id: resources_per_stack
    title: Resources in a stack
    kind: count
    value: 500
    unit: resources
    adjustable: false
    established: refusal
    evidence: A refusal that a user reported. The message states the value.
    advice: >-
      Move resources into nested or separate stacks. Transforms and CDK constructs expand into several
      resources each. Retain stateful ones while you move them.
    operations: [CreateStack, UpdateStack]
    wordings:
      - text: "Number of resources, {observed}, is greater than maximum allowed"
        codes: [ValidationError]
        evidence: user-report
        examples:
          - "Template format error: Number of resources, 503, is greater than maximum allowed, 500"
          - "Template format error: Number of resources, 201, is greater than maximum allowed, 200"

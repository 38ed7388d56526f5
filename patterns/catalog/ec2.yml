service: ec2
title: EC2
limits:
  - id: request_rate
    title: API request rate
    kind: throughput
    unit: requests per second
    adjustable: true
    established: refusal
    evidence: A refusal that a user reported.
    advice: >-
      Poll less often, and filter Describe calls. Every tool in the account and region shares the allowance;
      CloudTrail shows which calls most.
    operations: [DescribeSecurityGroups, RunInstances]
    wordings:
      - text: "Request limit exceeded"
        codes: [RequestLimitExceeded]
        evidence: user-report
        needs: code
        examples:
          - "Request limit exceeded."

  - id: vcpus
    title: On-Demand vCPUs
    kind: quota
    unit: vcpus
    adjustable: true
    established: refusal
    evidence: A refusal that a user reported.
    advice: >-
      Stop idle instances, or ask for more vCPUs in Service Quotas. Each group of instance families has its
      own quota in each region.
    operations: [RunInstances]
    wordings:
      - text: "You have requested more vCPU capacity than your current vCPU limit of"
        codes: [VcpuLimitExceeded]
        evidence: user-report
        examples:
          - "You have requested more vCPU capacity than your current vCPU limit of 32 allows for the instance
             bucket that the specified instance type belongs to. Please visit
             http://aws.amazon.com/contact-us/ec2-request to request an adjustment to this limit."

  - id: spot_instances
    title: Spot vCPUs
    kind: quota
    unit: vcpus
    adjustable: true
    established: refusal
    evidence: A refusal that a user reported.
    advice: >-
      Cancel unused Spot requests, or ask for more in Service Quotas. Falling back to On-Demand uses a
      separate quota.
    operations: [RunInstances]
    wordings:
      - text: "Max spot instance count exceeded"
        codes: [MaxSpotInstanceCountExceeded]
        evidence: user-report
        examples:
          - "Max spot instance count exceeded."

  - id: vpcs
    title: VPCs in a region
    kind: quota
    value: 5
    unit: vpcs
    adjustable: true
    established: refusal
    evidence: A refusal that a user reported. The value is AWS's published default, not a measurement.
    advice: >-
      Delete an unused VPC, or ask for more in Service Quotas. The default VPC counts, and test stacks can
      share one.
    operations: [CreateVpc]
    wordings:
      - text: "The maximum number of VPCs has been reached"
        codes: [VpcLimitExceeded]
        evidence: user-report
        examples:
          - "The maximum number of VPCs has been reached."

  - id: elastic_ips
    title: Elastic IP addresses in a region
    kind: quota
    value: 5
    unit: addresses
    adjustable: true
    established: refusal
    evidence: A refusal that a user reported. The value is AWS's published default, not a measurement.
    advice: >-
      Release unattached addresses, or ask for more in Service Quotas. Each public NAT gateway holds one.
    operations: [AllocateAddress]
    wordings:
      - text: "The maximum number of addresses has been reached"
        codes: [AddressLimitExceeded]
        evidence: user-report
        examples:
          - "The maximum number of addresses has been reached."

  - id: security_group_rules
    title: Rules in a security group
    kind: quota
    value: 60
    unit: rules
    adjustable: true
    established: refusal
    evidence: A refusal that a user reported. The value is AWS's published default, not a measurement.
    advice: >-
      Merge address ranges, or refer to a security group instead. A prefix list counts as its maximum number
      of entries.
    operations: [AuthorizeSecurityGroupIngress]
    wordings:
      - text: "The maximum number of rules per security group has been reached"
        codes: [RulesPerSecurityGroupLimitExceeded]
        evidence: user-report
        examples:
          - "The maximum number of rules per security group has been reached."

  - id: user_data_size
    title: User data size
    kind: size
    value: 16384
    unit: bytes
    adjustable: false
    established: refusal
    evidence: A refusal that a user reported. The message states the value.
    advice: >-
      Keep a short script that fetches the rest from S3. The limit applies before base64, and cloud-init
      accepts gzip.
    operations: [RunInstances, CreateLaunchTemplateVersion]
    wordings:
      - text: "User data is limited to {number} bytes"
        codes: [InvalidParameterValue]
        evidence: user-report
        examples:
          - "User data is limited to 16384 bytes"

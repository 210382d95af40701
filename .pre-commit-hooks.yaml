- id: heapgnn
  name: heapgnn
  description: Find wrong variables, wrong attributes, swapped arguments and missing link updates.
  entry: heapgnn lint --force-exclude
  language: python
  types: [python]
  # heapgnn starts its own processes, and only as many as the work repays.
  require_serial: true
  minimum_pre_commit_version: "2.9.2"

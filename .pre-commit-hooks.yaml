- id: heatc
  name: heatc
  description: Check the Heat and CloudFormation stacks that use the changed files.
  entry: heatc check --changed
  language: python
  # No filter on files: a template can read any of them with `get_file`.
  # One process, so that a stack that several files belong to is checked once.
  require_serial: true

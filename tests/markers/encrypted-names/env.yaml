parameters: {given: a}
parameter_defaults: {by_default: b}
encrypted_param_names:
  - given
  - by_default  # warning: bad-environment

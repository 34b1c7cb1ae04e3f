heat_template_version: 2021-04-16
parameters:
  lax: {type: number, default: many}  # warning: type-mismatch
  strict: {type: number, default: many, constraints: [{range: {min: 1}}]}  # error: type-mismatch
resources:
  child: {type: child.yaml, properties: {flag: true}}

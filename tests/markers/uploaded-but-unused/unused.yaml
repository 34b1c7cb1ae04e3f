heat_template_version: 2021-04-16
parameters:
  read: {type: text}  # error: bad-parameter
  only_validated: {type: string, constraints: [{range: {min: 1}}]}

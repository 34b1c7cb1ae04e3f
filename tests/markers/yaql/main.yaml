heat_template_version: 2021-04-16
parameters:
  data: {type: json}
outputs:
  syntax: {value: {yaql: {expression: $.data.where(, data: []}}}  # error: yaql-syntax
  gone:
    value:
      yaql:
        expression: str($.data) +
          '{0}'.format(1)  # error: yaql-function
        data: {get_param: data}
  fails: {value: {yaql: {expression: $.data.gone, data: {}}}}  # error: yaql-failure

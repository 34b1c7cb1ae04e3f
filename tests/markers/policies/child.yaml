heat_template_version: 2021-04-16
parameters:
  event_sinks: {type: string}

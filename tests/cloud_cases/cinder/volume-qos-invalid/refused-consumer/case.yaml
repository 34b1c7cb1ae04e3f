verdict: reject
about: A QoS consumer is misspelt.
cloud: admin
reason: 'BadRequest: resources.qos: Invalid qos specs: Valid consumer of QoS specs are: QoSConsumerValues(default=<class
  ''oslo_versionedobjects.fields.UnspecifiedDefault''>,nullable=False,valid_values=(''back-end'', ''front-end'',
  ''both'')) (HTTP 400)'

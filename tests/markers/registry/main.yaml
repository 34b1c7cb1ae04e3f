heat_template_version: 2021-04-16
parameters:
  Size: {type: number, default: 1}
resources:
  net: {type: Site::Net}
  loop: {type: Site::A}
  wrapped: {type: OS::Heat::Value, properties: {value: '1'}}  # error: facade-mismatch

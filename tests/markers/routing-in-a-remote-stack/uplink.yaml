heat_template_version: 2021-04-16
parameters:
  subnet: {type: string}
resources:
  router:
    type: OS::Neutron::Router
    properties:
      external_gateway_info: {network: public}
  interface:
    type: OS::Neutron::RouterInterface
    properties: {router: {get_resource: router}, subnet: {get_param: subnet}}

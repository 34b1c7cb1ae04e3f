heat_template_version: 2021-04-16
resources:
  net:
    type: OS::Neutron::Net
  other:
    type: OS::Neutron::Net
  a:
    type: OS::Neutron::Port
    properties:
      network:
        get_resource: net
      mac_address: fa:16:3e:00:00:01
  b:
    type: OS::Neutron::Port
    properties:
      network:
        get_resource: other
      mac_address: fa:16:3e:00:00:01

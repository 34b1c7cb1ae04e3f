heat_template_version: 2021-04-16
resources:
  net:
    type: OS::Neutron::Net
  slow:
    type: OS::Heat::TestResource
    properties:
      action_wait_secs:
        create: 25
  subnet:
    type: OS::Neutron::Subnet
    depends_on: slow
    properties:
      network:
        get_resource: net
      cidr: 10.5.0.0/24
  nic:
    type: nic.yaml
    depends_on: subnet
    properties:
      network:
        get_resource: net

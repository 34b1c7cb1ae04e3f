heat_template_version: 2021-04-16
parameters:
  has_standby: {type: boolean}
  any_address: {type: string}
  any_range: {type: string}
  any_specs: {type: json}
conditions:
  standby: {get_param: has_standby}
  alone: {not: standby}
resources:
  site:
    type: site.yaml
    properties:
      cidr: 10.1.0.0/24
  # The range is in one nested stack, and the port in another.
  stray:
    type: node.yaml
    properties:
      network: {get_attr: [site, network]}
      address: 10.2.0.5
  wide:
    type: OS::Neutron::Subnet
    depends_on: site
    properties:
      network: {get_attr: [site, spare_network]}
      cidr: 10.9.0.0/16  # error: subnet-overlap

  each_their_own:
    type: OS::Heat::ResourceGroup
    properties:
      count: 3
      resource_def:
        type: node.yaml
        properties:
          network: {get_attr: [site, network]}
          address: 10.1.0.1%index%
  all_the_same:
    type: OS::Heat::ResourceGroup
    properties:
      count: 3
      resource_def:
        type: OS::Nova::Server
        properties:
          image: cirros
          flavor: m1.tiny
          networks:
            - subnet: {get_attr: [site, subnet]}
              fixed_ip: 10.1.0.20  # error: fixed-ip-twice
  # It clashes with a group's member, but only if it is made.
  standby:  # warning: unused-port
    type: OS::Neutron::Port
    condition: standby
    properties:
      network: {get_attr: [site, network]}
      fixed_ips:
        - ip_address: 10.1.0.12  # warning: fixed-ip-twice
  # These two never exist together.
  with_standby:  # warning: unused-port
    type: OS::Neutron::Port
    condition: standby
    properties:
      network: {get_attr: [site, network]}
      fixed_ips: [{ip_address: 10.1.0.30}]
  without_standby:  # warning: unused-port
    type: OS::Neutron::Port
    condition: alone
    properties:
      network: {get_attr: [site, network]}
      fixed_ips: [{ip_address: 10.1.0.30}]

  # Five addresses, five members, and one more port under a condition.
  small_network: {type: OS::Neutron::Net}
  small:
    type: OS::Neutron::Subnet
    properties:
      network: {get_resource: small_network}
      cidr: 10.3.0.0/29  # warning: subnet-exhausted
  five:
    type: OS::Heat::ResourceGroup
    depends_on: small
    properties:
      count: 5
      resource_def:
        type: OS::Neutron::Port
        properties:
          network: {get_resource: small_network}
  sixth:  # warning: unused-port
    type: OS::Neutron::Port
    condition: standby
    properties:
      network: {get_resource: small_network}

  # Nothing is concluded from what is not known, or from a network that exists already.
  open_network: {type: OS::Neutron::Net}
  open_range:
    type: OS::Neutron::Subnet
    properties:
      network: {get_resource: open_network}
      cidr: {get_param: any_range}
  open_specs:
    type: OS::Neutron::Subnet
    properties:
      network: private
      cidr: 10.4.0.0/31
      value_specs: {get_param: any_specs}
  on_open_range:
    type: OS::Neutron::Port
    properties:
      network: {get_resource: open_network}
      fixed_ips: [{ip_address: 10.5.0.5}, {ip_address: {get_param: any_address}}]
  on_existing:
    type: OS::Neutron::Port
    properties:
      network: private
      fixed_ips: [{ip_address: 10.1.0.20}]

outputs:
  ports:
    value:
      - {get_resource: on_open_range}
      - {get_resource: on_existing}

heat_template_version: 2021-04-16
description: Each fault here is in the baseline.
parameters:
  count: {type: number, default: 1, default: 2}
  spare: {type: string, default: x}
resources:
  net: {type: OS::Neutron::Nett}
  gadget: {type: Vendor::Gadget}
  acme: {type: Acme::Disk}
  subnet:
    type: OS::Neutron::Subnet
    properties: {network: inside, cidr: 10.0.0.0/33}
  port:
    type: OS::Neutron::Port
    properties: {network: {get_resource: subnet}, nmae: one}
  volume:
    type: OS::Cinder::Volume
    properties: {size: {get_param: cuont}, name: 0755}
  script:
    type: OS::Heat::SoftwareConfig
    properties: {config: {get_file: absent.sh}}
  hen: {type: OS::Heat::None, depends_on: egg}
  egg: {type: OS::Heat::None, depends_on: hen}
  quiet: {type: OS::Heat::Nothing}  # heatc: ignore[unknown-type]
outputs:
  count: {value: {get_param: count}}
  address: {value: {get_attr: [port, fixed_ip]}}

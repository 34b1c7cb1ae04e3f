constraints:
  neutron.network: Network
  neutron.subnet: Subnet
  neutron.port: Port
finders: {}
shapes: {}
types:
  OS::Neutron::Net: {ref: id<Network>}
  OS::Neutron::Subnet: {ref: id<Subnet>}
  OS::Neutron::Port:
    ref: id<Port>
    attributes:
      fixed_ips: "list<{ip_address: string, subnet_id: id<Subnet>}>"

updates:
  - name: a nested template changes
    file: site.yaml
    properties: {net.tags: [inner]}
  - name: a nested subnet is replaced, and its port moves
    properties: {site.cidr: 10.2.0.0/16}
  - name: a nested network is replaced, with all that is on it
    file: site.yaml
    set:
      resources.net2: {type: OS::Neutron::Net}
      outputs.network.value: {get_resource: net2}
    properties: {subnet.network: {get_resource: net2}, port.network: {get_resource: net2}}
  - name: a nested stack goes
    set: {resources: {left: {type: OS::Heat::None}}, outputs: {}}

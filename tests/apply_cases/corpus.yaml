# What the corpus templates are given in place of the corpus's made-up values.

# For each template whose case gives a parameter of this name.
parameters:
  key_name: demo-key
  ssh_key_name: demo-key
  image: cirros
  chef_image_name: cirros
  flavor: m1.tiny
  chef_flavor_name: m1.tiny
  external_network: $public
  public_net: public
  public_net_id: $public
  network: $network
  net_id: $network
  fixed_network: $network
  internal_network: $network
  private_net_id: $network
  subnet: $subnet
  subnet_id: $subnet
  fixed_subnet: $subnet
  internal_subnet: $subnet
  private_subnet_id: $subnet
  security_group: $security_group
  pool_id: $pool
  instance_id: $server
  instance_uuid: $server
  volume_id: $volume
  volume_uuid: $volume

# For every template, as in a case.yaml.
differs:
  "only heatc succeeds.*nics are required": a server without `networks` is given one by Nova
  'user_data: null in place of "Content-Type: multipart/mixed': a server gets none of Heat's agents

# With the keys of a case.yaml.
templates:
  heat-templates/cfn/F17/Neutron_floating.template: {needs: [router]}
  heat-templates/hot/F18/NovaInstanceWithCinderVolume_Native.yaml: {needs: [fedora_18, subnet]}
  heat-templates/hot/F18/WordPress_Native.yaml: {needs: [fedora_18, subnet]}
  heat-templates/hot/F20/WordPress_2_Instances.yaml:
    {needs: [subnet], parameters: {image_id: cirros, key_name: demo-key}}
  heat-templates/hot/F20/WordPress_Native.yaml: {needs: [subnet], parameters: {image_id: cirros}}
  heat-templates/hot/chef-server.yaml: {needs: [subnet]}
  heat-templates/hot/external_resource.yaml: {parameters: {external_server_id: $server}}
  heat-templates/hot/hello_world.yaml: {needs: [subnet]}
  heat-templates/hot/neutron/instance_trunk_port.yaml:
    parameters: {flavor: m1.tiny, key: demo-key, image: cirros}
  heat-templates/hot/resource_group/resource_group.yaml:
    random:
      resource1_value: "[A-Za-z0-9]{32}"
      resource2_value: "[A-Za-z0-9]{32}"
  heat-templates/hot/resource_group/resource_group_index_lookup.yaml:
    random: {all_values: "[A-Za-z0-9]{4,6}"}
  heat-templates/hot/resource_group/server_with_volumes.yaml:
    needs: [subnet]
    parameters: {key_name: demo-key, image_id: cirros, instance_type: m1.tiny}
  heat-templates/hot/server_console.yaml: {needs: [subnet]}
  heat-templates/hot/servers_in_existing_neutron_net.yaml: {needs: [router]}
  heat-templates/hot/software-config/example-templates/example-cloud-init-configure-ca-cert.yaml:
    {needs: [subnet], parameters: {image: cirros}}
  heat-templates/hot/software-config/example-templates/example-cloud-init.yaml:
    {needs: [subnet], parameters: {image: cirros}}
  heat-templates/hot/vm_with_cinder.yaml: {needs: [subnet]}
  heat-templates/openshift-origin/centos65/OpenShift.yaml: {needs: [centos_6, subnet]}
  openshift-on-openstack/ipfailover_keepalived.yaml: {needs: [router]}
  tripleo/network/internal_api_v6.yaml: {role: admin}
  tripleo/network/tenant.yaml: {role: admin}
  tripleo/network/ports/external_resource_internal_api_v6.yaml: {needs: [internal_api]}
  tripleo/network/ports/external_resource_storage_mgmt_v6.yaml: {needs: [storage_mgmt]}
  tripleo/network/ports/internal_api_v6.yaml: {needs: [internal_api]}
  tripleo/network/ports/ovn_mac_addr_port.yaml: {needs: [ovn_mac_addr_net]}

# What Heat's schemas do not say. `generate_heat_catalog.py` compiles this into the catalog, and
# docs/catalog.md explains each key. Types are in the notation of grammar/types.lark.
# `| null` marks what a cloud leaves null or leaves out in ordinary use; tests/cloud_attributes/
# has a real cloud's answers.

# The kind of id that a custom constraint accepts.
constraints:
  barbican.container: SecretContainer
  barbican.secret: Secret
  blazar.reservation: Lease
  cinder.backup: VolumeBackup
  cinder.qos_specs: QosSpecs
  cinder.snapshot: VolumeSnapshot
  cinder.volume: Volume
  cinder.vtype: VolumeType
  designate.zone: Zone
  glance.image: Image
  ironic.node: BareMetalNode
  ironic.portgroup: BareMetalPortGroup
  keystone.domain: Domain
  keystone.group: UserGroup
  keystone.project: Project
  keystone.region: Region
  keystone.role: Role
  keystone.service: Service
  keystone.user: User
  magnum.cluster_template: ClusterTemplate
  manila.share_network: ShareNetwork
  manila.share_snapshot: ShareSnapshot
  manila.share_type: ShareType
  mistral.workflow: Workflow
  neutron.address_scope: AddressScope
  neutron.flow_classifier: FlowClassifier
  neutron.network: Network
  neutron.port: Port
  neutron.port_pair: PortPair
  neutron.port_pair_group: PortPairGroup
  neutron.qos_policy: QosPolicy
  neutron.router: Router
  neutron.security_group: SecurityGroup
  neutron.segment: Segment
  neutron.subnet: Subnet
  neutron.subnetpool: SubnetPool
  neutron.taas.tap_flow: TapFlow
  neutron.taas.tap_service: TapService
  nova.flavor: Flavor
  nova.keypair: KeyPair
  nova.server: Server
  octavia.availabilityzone: OctaviaAvailabilityZone
  octavia.availabilityzoneprofile: OctaviaAvailabilityZoneProfile
  octavia.flavor: OctaviaFlavor
  octavia.flavorprofile: OctaviaFlavorProfile
  octavia.l7policy: L7Policy
  octavia.listener: Listener
  octavia.loadbalancer: LoadBalancer
  octavia.pool: Pool
  trove.flavor: Flavor
  zaqar.queue: Queue

# The kind of id that a Resolve translation looks up, for properties that have no constraint.
finders:
  RES_TYPE_NETWORK: Network
  RES_TYPE_SUBNET: Subnet
  find_network_ip: FloatingIP
  get_pool: Pool

# Pieces of type that `$name` stands for.
shapes:
  fixed_ips: "list<{ip_address: string, subnet_id: id<Subnet>}>"
  address_pairs: "list<{ip_address: string, mac_address: string}>"
  allocation_pools: "list<{start: string, end: string}>"
  routes: "list<{destination: string, nexthop: string}>"
  dns_assignment: "list<{hostname: string, ip_address: string, fqdn: string}>"
  gateway: "{network_id: id<Network>, enable_snat: boolean, external_fixed_ips: $fixed_ips, ...}"
  lifetime: "{units: string, value: integer}"
  neutron: "name: string, description: string, project_id: id<Project>, tags: list<string>"
  network: >-
    {id: id<Network>, $neutron, status: string, admin_state_up: boolean, shared: boolean,
    mtu: integer, subnets: list<id<Subnet>>, ...}
  subnet: >-
    {id: id<Subnet>, $neutron, network_id: id<Network>, cidr: string, ip_version: integer,
    gateway_ip: string | null, enable_dhcp: boolean, dns_nameservers: list<string>,
    allocation_pools: $allocation_pools, host_routes: $routes, ...}
  # Heat reads segments through openstacksdk, hence the plain field names.
  segments: >-
    list<{id: id<Segment>, name: string | null, description: string | null,
    network_id: id<Network>, network_type: string, physical_network: string | null,
    segmentation_id: integer | null, ...}>
  octavia: "name: string, provisioning_status: string, operating_status: string"
  secret_refs: map<id<Secret>>
  consumers: "list<{name: string, URL: string, ...}>"

types:
  # Nova and Glance
  OS::Nova::Server:
    ref: id<Server>
    attributes:
      networks: map<list<string>>
      # Heat builds these records itself, and wraps `version` in a list by accident.
      # A floating IP comes before its fixed address, and has no port, subnets or network.
      addresses: >-
        map<list<{addr: string, version: integer | list<integer>, port: id<Port> | null,
        "OS-EXT-IPS-MAC:mac_addr": string, "OS-EXT-IPS:type": string,
        subnets: list<$subnet> | null, network: $network | null}>>
      first_address: string
      # Nova shows it only to an administrator.
      instance_name: string | null
      console_urls: >-
        {novnc: string, xvpvnc: string, "spice-html5": string, "rdp-html5": string,
        serial: string, webmks: string}
      tags: list<string>
      show: "{id: id<Server>, name: string, status: string, metadata: map<string>, ...}"
    kinds:
      security_groups: [SecurityGroup]
      networks.floating_ip: [FloatingIP]
    secret: [os_collect_config]
    echoes: [name]
    stable: [instance_name, accessIPv4, accessIPv6]
    sources:
      networks: [networks]
      addresses: [networks]
      first_address: [networks]
      tags: [tags]
  OS::Nova::KeyPair:
    ref: id<KeyPair>
    secret: [private_key]
    echoes: [public_key]
    stable: [private_key]
  OS::Nova::Flavor:
    ref: id<Flavor>
    attributes: {extra_specs: map<string>}
    echoes: [is_public]
    sources: {extra_specs: [extra_specs]}
  OS::Nova::FloatingIP:
    ref: id<FloatingIP>
    attributes: &shows_nothing {show: "null"}
    kinds: {pool: [Network]}
    stable: [ip, pool]
  OS::Nova::FloatingIPAssociation:
    attributes: *shows_nothing
    kinds: {floating_ip: [FloatingIP]}
  OS::Nova::HostAggregate: {ref: id<HostAggregate>}
  OS::Nova::ServerGroup: {ref: id<ServerGroup>}
  OS::Glance::WebImage: {ref: id<Image>}

  # Neutron
  OS::Neutron::Net:
    ref: id<Network>
    attributes:
      admin_state_up: boolean
      subnets: list<id<Subnet>>
      segments: $segments
      qos_policy_id: id<QosPolicy> | null
      tenant_id: id<Project>
      show: $network
    echoes: [name, admin_state_up, port_security_enabled]
    stable: [tenant_id, subnets, l2_adjacency]
    sources:
      mtu: [value_specs]
      segments: [value_specs]
      qos_policy_id: [qos_policy, value_specs]
  OS::Neutron::ProviderNet:
    ref: id<Network>
    attributes: {subnets: list<id<Subnet>>, segments: $segments, show: $network}
    stable: [subnets]
    sources: {segments: [network_type, physical_network, segmentation_id]}
  OS::Neutron::Subnet:
    ref: id<Subnet>
    attributes:
      allocation_pools: $allocation_pools
      host_routes: $routes
      dns_nameservers: list<string>
      enable_dhcp: boolean
      gateway_ip: string | null
      ip_version: integer
      network_id: id<Network>
      tenant_id: id<Project>
      show: $subnet
    echoes: [name, cidr, ip_version, enable_dhcp, dns_nameservers]
    stable: [cidr, ip_version, network_id, tenant_id]
    sources:
      gateway_ip: [gateway_ip, value_specs]
      allocation_pools: [allocation_pools, value_specs]
      host_routes: [host_routes, value_specs]
  OS::Neutron::Port:
    ref: id<Port>
    attributes:
      admin_state_up: boolean
      fixed_ips: $fixed_ips
      allowed_address_pairs: $address_pairs
      dns_assignment: $dns_assignment
      security_groups: list<id<SecurityGroup>>
      subnets: list<$subnet>
      network: $network
      network_id: id<Network>
      qos_policy_id: id<QosPolicy> | null
      tenant_id: id<Project>
      show: >-
        {id: id<Port>, $neutron, status: string, network_id: id<Network>, mac_address: string,
        fixed_ips: $fixed_ips, allowed_address_pairs: $address_pairs, device_id: string,
        security_groups: list<id<SecurityGroup>>, ...}
    kinds: {security_groups: [SecurityGroup]}
    echoes: [name, admin_state_up, mac_address, port_security_enabled, propagate_uplink_status]
    stable: [network_id, network, tenant_id]
    sources:
      fixed_ips: &port_addresses [fixed_ips, no_fixed_ips, value_specs]
      subnets: *port_addresses
      dns_assignment: [dns_name, fixed_ips, no_fixed_ips, value_specs]
      allowed_address_pairs: [allowed_address_pairs, value_specs]
      security_groups: [security_groups, port_security_enabled, value_specs]
      qos_policy_id: [qos_policy, value_specs]
      device_id: [device_id, value_specs]
      device_owner: [device_owner, value_specs]
  OS::Neutron::Router:
    ref: id<Router>
    attributes:
      admin_state_up: boolean
      external_gateway_info: $gateway | null
      tenant_id: id<Project>
      show: >-
        {id: id<Router>, $neutron, status: string, external_gateway_info: $gateway | null,
        routes: $routes, ...}
    echoes: [name, admin_state_up]
    stable: [tenant_id]
    sources: {external_gateway_info: [external_gateway_info, value_specs]}
  OS::Neutron::RouterInterface: {ref: id<RouterInterface>}
  OS::Neutron::RouterGateway: {ref: id<RouterGateway>}
  OS::Neutron::FloatingIP:
    ref: id<FloatingIP>
    attributes:
      floating_network_id: id<Network>
      fixed_ip_address: string | null
      port_id: id<Port> | null
      router_id: id<Router> | null
      tenant_id: id<Project>
      show: >-
        {id: id<FloatingIP>, status: string, floating_ip_address: string,
        port_id: id<Port> | null, fixed_ip_address: string | null,
        floating_network_id: id<Network>, router_id: id<Router> | null, ...}
    echoes: [floating_ip_address, fixed_ip_address]
    stable: [floating_ip_address, floating_network_id, tenant_id]
    sources:
      fixed_ip_address: &association [port_id, fixed_ip_address]
      port_id: [port_id]
      router_id: *association
  OS::Neutron::FloatingIPAssociation:
    ref: id<FloatingIPAssociation>
    kinds: {floatingip_id: [FloatingIP]}
  OS::Neutron::FloatingIPPortForward: {ref: id<PortForwarding>}
  OS::Neutron::SecurityGroup:
    ref: id<SecurityGroup>
    attributes:
      show: "{id: id<SecurityGroup>, $neutron, security_group_rules: list<map<any>>, ...}"
  OS::Neutron::SecurityGroupRule: {ref: id<SecurityGroupRule>}
  OS::Neutron::AddressScope: {ref: id<AddressScope>}
  OS::Neutron::Segment: {ref: id<Segment>}
  OS::Neutron::SubnetPool: {ref: id<SubnetPool>}
  OS::Neutron::Trunk:
    ref: id<Trunk>
    attributes: {port_id: id<Port>}
    stable: [port_id]
  OS::Neutron::RBACPolicy:
    ref: id<RBACPolicy>
    kinds: {object_id: [Network, QosPolicy, SecurityGroup, AddressScope, SubnetPool]}
  OS::Neutron::QoSPolicy:
    ref: id<QosPolicy>
    attributes: {rules: "list<{id: id<QosRule>, type: string, ...}>"}
    stable: [rules]
  OS::Neutron::QoSBandwidthLimitRule: &qos_rule {ref: id<QosRule>}
  OS::Neutron::QoSDscpMarkingRule: *qos_rule
  OS::Neutron::QoSMinimumBandwidthRule: *qos_rule
  OS::Neutron::QoSMinimumPacketRateRule: *qos_rule
  OS::Neutron::Firewall:
    ref: id<Firewall>
    attributes:
      admin_state_up: boolean
      firewall_policy_id: id<FirewallPolicy>
      tenant_id: id<Project>
    kinds: {firewall_policy_id: [FirewallPolicy]}
    echoes: [name, description, admin_state_up, firewall_policy_id]
    stable: [tenant_id, shared]
  OS::Neutron::FirewallPolicy:
    ref: id<FirewallPolicy>
    attributes:
      audited: boolean
      shared: boolean
      firewall_rules: list<id<FirewallRule>>
      tenant_id: id<Project>
    kinds: {firewall_rules: [FirewallRule]}
    echoes: [name, description, shared, firewall_rules]
    stable: [tenant_id]
  OS::Neutron::FirewallRule:
    ref: id<FirewallRule>
    attributes:
      enabled: boolean
      shared: boolean
      ip_version: integer
      position: integer
      tenant_id: id<Project>
    echoes: [name, description, shared, action, enabled]
    stable: [tenant_id]
  OS::Neutron::IKEPolicy:
    ref: id<IKEPolicy>
    attributes: {lifetime: $lifetime, tenant_id: id<Project>}
    echoes:
      - name
      - description
      - auth_algorithm
      - encryption_algorithm
      - ike_version
      - pfs
      - phase1_negotiation_mode
    stable: [tenant_id]
    sources: {lifetime: [lifetime]}
  OS::Neutron::IPsecPolicy:
    ref: id<IPsecPolicy>
    attributes: {lifetime: $lifetime, tenant_id: id<Project>}
    echoes:
      - name
      - description
      - auth_algorithm
      - encapsulation_mode
      - encryption_algorithm
      - pfs
      - transform_protocol
    stable: [tenant_id, lifetime]
  OS::Neutron::IPsecSiteConnection:
    ref: id<IPsecSiteConnection>
    attributes:
      admin_state_up: boolean
      dpd: "{action: string, interval: integer, timeout: integer, ...}"
      mtu: integer
      peer_cidrs: list<string>
      ikepolicy_id: id<IKEPolicy>
      ipsecpolicy_id: id<IPsecPolicy>
      vpnservice_id: id<VPNService>
      tenant_id: id<Project>
    kinds:
      ikepolicy_id: [IKEPolicy]
      ipsecpolicy_id: [IPsecPolicy]
      vpnservice_id: [VPNService]
    secret: [psk, show]
    echoes:
      - name
      - description
      - admin_state_up
      - initiator
      - mtu
      - peer_address
      - peer_id
      - psk
      - ikepolicy_id
      - ipsecpolicy_id
      - vpnservice_id
    stable: [auth_mode, dpd, peer_cidrs, route_mode, tenant_id]
  OS::Neutron::VPNService:
    ref: id<VPNService>
    attributes:
      admin_state_up: boolean
      router_id: id<Router>
      subnet_id: id<Subnet>
      tenant_id: id<Project>
    echoes: [name, description, admin_state_up]
    stable: [router_id, subnet_id, tenant_id]
  OS::Neutron::MeteringLabel:
    ref: id<MeteringLabel>
    attributes: {shared: boolean}
    echoes: [name, description, shared]
  OS::Neutron::MeteringRule:
    ref: id<MeteringRule>
    attributes: {excluded: boolean, metering_label_id: id<MeteringLabel>}
    kinds: {metering_label_id: [MeteringLabel]}
    echoes: [direction, excluded, metering_label_id, remote_ip_prefix]
  OS::Neutron::NetworkGateway:
    ref: id<NetworkGateway>
    attributes: {default: boolean}
  OS::Neutron::L2Gateway: {ref: id<L2Gateway>}
  OS::Neutron::L2GatewayConnection:
    ref: id<L2GatewayConnection>
    kinds: {l2_gateway_id: [L2Gateway]}
  OS::Neutron::FlowClassifier: {ref: id<FlowClassifier>}
  OS::Neutron::PortChain: {ref: id<PortChain>}
  OS::Neutron::PortPair: {ref: id<PortPair>}
  OS::Neutron::PortPairGroup: {ref: id<PortPairGroup>}
  OS::Neutron::TaaS::TapFlow: {ref: id<TapFlow>}
  OS::Neutron::TaaS::TapService: {ref: id<TapService>}

  # Cinder. Heat turns most of a volume's attributes into text, null into "None" included.
  # An attachment has its volume's id, so its reference stays a plain string.
  OS::Cinder::Volume:
    ref: id<Volume>
    attributes:
      multiattach: string
      display_description: string | null
      metadata_values: map<string>
      attachments_list: >-
        list<{server_id: id<Server>, volume_id: id<Volume>, attachment_id: string,
        device: string, host_name: string | null, ...}>
      show: "{id: id<Volume>, name: string, status: string, size: integer, ...}"
    echoes: [{display_name: name}, {display_description: description}, availability_zone]
    stable: [created_at, snapshot_id, source_volid]
    sources:
      size: [size]
      # Restoring a backup also restores the name and description that it holds.
      display_name: [name, backup_id]
      display_description: [description, backup_id]
      volume_type: [volume_type]
      encrypted: [volume_type, backup_id]
      metadata: &volume_metadata [metadata, read_only, backup_id]
      metadata_values: *volume_metadata
  OS::Cinder::VolumeAttachment:
    attributes: *shows_nothing
    kinds: {instance_uuid: [Server]}
  OS::Cinder::VolumeType: {ref: id<VolumeType>}
  OS::Cinder::EncryptedVolumeType: {ref: id<VolumeType>}
  OS::Cinder::QoSSpecs: {ref: id<QosSpecs>}
  OS::Cinder::QoSAssociation: {attributes: *shows_nothing}

  # Octavia
  OS::Octavia::LoadBalancer:
    ref: id<LoadBalancer>
    attributes:
      vip_port_id: id<Port>
      vip_subnet_id: id<Subnet>
      flavor_id: id<OctaviaFlavor> | null
      pools: "list<{id: id<Pool>}>"
      show: >-
        {id: id<LoadBalancer>, $octavia, vip_address: string, vip_port_id: id<Port>,
        vip_subnet_id: id<Subnet>, vip_network_id: id<Network>, ...}
    echoes: [vip_address]
    stable: [vip_port_id, vip_subnet_id, flavor_id, pools]
  OS::Octavia::Listener:
    ref: id<Listener>
    attributes:
      loadbalancers: "list<{id: id<LoadBalancer>}>"
      default_pool_id: id<Pool> | null
      show: "{id: id<Listener>, $octavia, protocol: string, protocol_port: integer, ...}"
    stable: [loadbalancers]
    sources: {default_pool_id: [default_pool]}
  OS::Octavia::Pool:
    ref: id<Pool>
    attributes:
      # For a pool with no monitor, Heat fails rather than give null.
      healthmonitor_id: id<HealthMonitor>
      listeners: "list<{id: id<Listener>}>"
      members: "list<{id: id<PoolMember>}>"
      show: "{id: id<Pool>, $octavia, protocol: string, lb_algorithm: string, ...}"
    stable: [healthmonitor_id, listeners, members]
  OS::Octavia::PoolMember:
    ref: id<PoolMember>
    attributes:
      show: "{id: id<PoolMember>, $octavia, address: string, protocol_port: integer, ...}"
  OS::Octavia::HealthMonitor:
    ref: id<HealthMonitor>
    attributes: {pools: "list<{id: id<Pool>}>"}
    stable: [pools]
  OS::Octavia::L7Policy:
    ref: id<L7Policy>
    attributes: {rules: "list<{id: id<L7Rule>}>"}
    stable: [rules]
  OS::Octavia::L7Rule: {ref: id<L7Rule>}
  OS::Octavia::Flavor:
    ref: id<OctaviaFlavor>
    attributes: {flavor_profile_id: id<OctaviaFlavorProfile>}
    stable: [flavor_profile_id]
  OS::Octavia::FlavorProfile: {ref: id<OctaviaFlavorProfile>}
  OS::Octavia::AvailabilityZone:
    ref: id<OctaviaAvailabilityZone>
    attributes: {availability_zone_profile_id: "id<OctaviaAvailabilityZoneProfile> | null"}
    stable: [availability_zone_profile_id]
  OS::Octavia::AvailabilityZoneProfile: {ref: id<OctaviaAvailabilityZoneProfile>}

  # Designate
  OS::Designate::Zone:
    ref: id<Zone>
    attributes:
      serial: integer
      show: "{id: id<Zone>, name: string, email: string, ttl: integer, serial: integer, ...}"
  OS::Designate::RecordSet:
    ref: id<RecordSet>
    attributes:
      show: "{id: id<RecordSet>, zone_id: id<Zone>, name: string, records: list<string>, ...}"

  # Keystone
  OS::Keystone::Domain: {ref: id<Domain>}
  OS::Keystone::Endpoint: {ref: id<Endpoint>}
  OS::Keystone::Group: {ref: id<UserGroup>}
  OS::Keystone::Region: {ref: id<Region>}
  OS::Keystone::Role: {ref: id<Role>}
  OS::Keystone::Service: {ref: id<Service>}
  OS::Keystone::Project:
    ref: id<Project>
    attributes: {domain_id: id<Domain>}
    # The parent of a top-level project is its domain.
    kinds: {parent: [Project, Domain]}
    echoes: [name, enabled]
    stable: [is_domain, parent_id]
    sources: {domain_id: [domain]}
  OS::Keystone::User:
    ref: id<User>
    attributes: {domain_id: id<Domain>, default_project_id: id<Project>}
    echoes: [name, enabled]
    sources: {domain_id: [domain], default_project_id: [default_project]}

  # Heat's own types. The checker computes the attributes of groups from their members.
  OS::Heat::RandomString:
    secret: [value]
    secret_ref: true
    stable: [value]
  OS::Heat::SoftwareConfig:
    ref: id<SoftwareConfig>
    echoes: [config]
  OS::Heat::StructuredConfig:
    ref: id<SoftwareConfig>
    attributes: {config: map<any>}
    echoes: [config]
  OS::Heat::CloudConfig: &generated_config
    ref: id<SoftwareConfig>
    stable: [config]
  OS::Heat::MultipartMime: *generated_config
  OS::Heat::SoftwareComponent:
    <<: *generated_config
    attributes: {config: any}
  OS::Heat::SoftwareDeployment: &deployment
    ref: id<SoftwareDeployment>
    attributes: {deploy_status_code: integer}
    kinds: {config: [SoftwareConfig]}
  OS::Heat::StructuredDeployment: *deployment
  OS::Heat::SoftwareDeploymentGroup: &deployments
    attributes:
      deploy_stdouts: map<string>
      deploy_stderrs: map<string>
      deploy_status_codes: map<integer>
  OS::Heat::SoftwareDeployments: *deployments
  OS::Heat::StructuredDeploymentGroup: *deployments
  OS::Heat::StructuredDeployments: *deployments
  OS::Heat::ResourceGroup:
    attributes: {removed_rsrc_list: list<string>}
  OS::Heat::DeployedServer:
    secret: [os_collect_config]
    echoes: [name]
  OS::Heat::ScalingPolicy:
    stable: [alarm_url, signal_url]
  OS::Heat::WaitConditionHandle:
    ref: id<WaitConditionHandle>
    secret: [token, curl_cli, signal]
    stable: [token, endpoint, curl_cli, signal]
  OS::Heat::UpdateWaitConditionHandle: {ref: id<WaitConditionUrl>}
  OS::Heat::WaitCondition:
    kinds: {handle: [WaitConditionHandle, WaitConditionUrl]}
  OS::Heat::SwiftSignalHandle:
    ref: id<SwiftSignalHandle>
    stable: [token, endpoint, curl_cli]
  OS::Heat::SwiftSignal:
    kinds: {handle: [SwiftSignalHandle]}
  OS::Heat::Stack:
    stable: [stack_name]
  OS::Heat::TestResource:
    attributes: {output: string}
    echoes: [{output: value}]
  OS::Heat::Value:
    echoes: [value]

  # The AWS types, which Heat builds from Nova, Neutron and Cinder. An EIP's reference is its address.
  AWS::EC2::Instance:
    ref: id<Server>
    kinds:
      SecurityGroups: [SecurityGroup]
      SecurityGroupIds: [SecurityGroup]
      NetworkInterfaces: [Port]
    echoes: [AvailabilityZone]
    sources:
      PrivateIp: &interfaces [NetworkInterfaces, SubnetId]
      PublicIp: *interfaces
      PrivateDnsName: *interfaces
      PublicDnsName: *interfaces
  AWS::EC2::EIP:
    attributes: {AllocationId: id<FloatingIP>}
    stable: [AllocationId]
  AWS::EC2::EIPAssociation:
    kinds: {AllocationId: [FloatingIP]}
  AWS::EC2::VPC: {ref: id<Network>}
  AWS::EC2::Subnet:
    ref: id<Subnet>
    kinds: {VpcId: [Network]}
    echoes: [AvailabilityZone]
  AWS::EC2::NetworkInterface:
    ref: id<Port>
    kinds: {GroupSet: [SecurityGroup]}
    echoes: [PrivateIpAddress]
  AWS::EC2::SecurityGroup:
    ref: id<SecurityGroup>
    kinds:
      SecurityGroupIngress.SourceSecurityGroupId: [SecurityGroup]
      SecurityGroupEgress.SourceSecurityGroupId: [SecurityGroup]
  AWS::EC2::RouteTable:
    ref: id<Router>
    kinds: {VpcId: [Network]}
  AWS::EC2::SubnetRouteTableAssociation:
    kinds: {RouteTableId: [Router]}
  AWS::EC2::Volume: {ref: id<Volume>}
  AWS::AutoScaling::ScalingPolicy:
    stable: [AlarmUrl]
  AWS::CloudFormation::WaitConditionHandle: {ref: id<WaitConditionUrl>}
  AWS::CloudFormation::WaitCondition:
    kinds: {Handle: [WaitConditionUrl]}
  AWS::IAM::AccessKey:
    secret: [SecretAccessKey]
    echoes: [UserName]
    stable: [SecretAccessKey]
  AWS::RDS::DBInstance:
    echoes: [{Endpoint.Port: Port}]
  AWS::S3::Bucket:
    stable: [DomainName, WebsiteURL]

  # Barbican. Its ids are URLs.
  OS::Barbican::Secret:
    ref: id<Secret>
    secret: [decrypted_payload]
    stable: [decrypted_payload]
  OS::Barbican::Order:
    ref: id<SecretOrder>
    attributes:
      order_ref: id<SecretOrder>
      secret_ref: id<Secret>
      container_ref: id<SecretContainer>
    secret: [private_key]
    stable:
      - order_ref
      - secret_ref
      - container_ref
      - public_key
      - private_key
      - certificate
      - intermediates
  OS::Barbican::GenericContainer: &secret_container
    ref: id<SecretContainer>
    attributes:
      container_ref: id<SecretContainer>
      secret_refs: $secret_refs
      consumers: $consumers
    stable: [container_ref, secret_refs]
  OS::Barbican::CertificateContainer: *secret_container
  OS::Barbican::RSAContainer: *secret_container

  # Other services
  OS::Blazar::Host:
    attributes: {cpu_info: string | map<any>}
  OS::Blazar::Lease:
    ref: id<Lease>
    attributes: {reservations: list<map<any>>, events: list<map<any>>}
    echoes: [name]
  OS::Ironic::Port:
    attributes: {node_uuid: id<BareMetalNode>, portgroup_uuid: id<BareMetalPortGroup>}
    echoes: [pxe_enabled, physical_network, is_smartnic]
    sources: {address: [address], node_uuid: [node], portgroup_uuid: [portgroup]}
  OS::Magnum::ClusterTemplate: &cluster_template {ref: id<ClusterTemplate>}
  OS::Magnum::BayModel: *cluster_template
  OS::Magnum::Cluster:
    ref: id<Cluster>
    attributes:
      master_addresses: list<string>
      node_addresses: list<string>
      cluster_template_id: id<ClusterTemplate>
    echoes: [name, node_count, master_count]
    stable: [stack_id, cluster_template_id, keypair]
  OS::Manila::SecurityService: {ref: id<SecurityService>}
  OS::Manila::ShareType: {ref: id<ShareType>}
  OS::Manila::ShareNetwork:
    ref: id<ShareNetwork>
    attributes: {segmentation_id: integer, ip_version: integer}
    kinds: {security_services: [SecurityService]}
  OS::Manila::Share:
    ref: id<Share>
    stable: [created_at, project_id, availability_zone]
  OS::Mistral::Workflow:
    ref: id<Workflow>
    attributes:
      data: "{name: string, input: map<any>}"
      executions: >-
        list<{id: string, workflow_name: string, created_at: string, updated_at: string,
        state: string, input: any, output: any}>
    stable: [alarm_url]
  OS::Mistral::ExternalResource:
    # Heat declares a map and returns the JSON text that it stored.
    attributes: {output: string | map<any>}
  OS::Swift::Container:
    # These are HTTP headers.
    attributes: {ObjectCount: string, BytesUsed: string, HeadContainer: map<string>}
    stable: [DomainName, WebsiteURL, RootURL]
  OS::Trove::Instance: {ref: id<DatabaseInstance>}
  OS::Trove::Cluster:
    ref: id<DatabaseCluster>
    attributes: {instances: list<id<DatabaseInstance>>, ip: list<string>}
  OS::Zaqar::Queue:
    ref: id<Queue>
    attributes: {queue_id: id<Queue>, href: string}
    stable: [queue_id, href]
  OS::Zaqar::SignedQueueURL:
    attributes:
      signature: string
      expires: string
      project: string
      query_str: string
      paths: list<string>
      methods: list<string>
    secret: [signature, query_str]
    stable: [signature, expires, project, query_str, paths, methods]
  OS::Zun::Container:
    ref: id<Container>
    attributes:
      addresses: "map<list<{addr: string, version: integer, port: id<Port>, ...}>>"
    kinds: {security_groups: [SecurityGroup]}
    echoes: [name]
    sources: {addresses: [networks]}

heat_template_version: 2021-04-16

resources:
  flavor:
    type: OS::Nova::Flavor
    properties: {ram: 64, vcpus: 1, is_public: false, extra_specs: {"hw:cpu_cores": 1}}
  aggregate:
    type: OS::Nova::HostAggregate
    properties: {name: {get_param: OS::stack_name}}
  volume_type:
    type: OS::Cinder::VolumeType
    properties: {name: {get_param: OS::stack_name}, is_public: false}
  encryption:
    type: OS::Cinder::EncryptedVolumeType
    properties: {volume_type: {get_resource: volume_type}, provider: luks}
  specs:
    type: OS::Cinder::QoSSpecs
    properties: {specs: {read_iops_sec: "100"}}
  association:
    type: OS::Cinder::QoSAssociation
    properties: {qos_specs: {get_resource: specs}, volume_types: [{get_resource: volume_type}]}
  flavor_profile:
    type: OS::Octavia::FlavorProfile
    properties: {provider_name: amphora, flavor_data: "{}"}
  balancer_flavor:
    type: OS::Octavia::Flavor
    properties: {flavor_profile: {get_resource: flavor_profile}, enabled: false}
  zone_profile:
    type: OS::Octavia::AvailabilityZoneProfile
    properties: {provider_name: amphora, availability_zone_data: "{}"}
  zone:
    type: OS::Octavia::AvailabilityZone
    properties: {availability_zone_profile: {get_resource: zone_profile}, enabled: false}

# tools/record_attributes.py writes the rest. Heat gives null for an output that fails, so each
# value stands in a list, which tells that apart from an attribute that is null.
outputs:
  flavor: {value: [get_resource: flavor]}
  flavor.is_public: {value: [get_attr: [flavor, is_public]]}
  flavor.extra_specs: {value: [get_attr: [flavor, extra_specs]]}
  flavor.show: {value: [get_attr: [flavor, show]]}
  aggregate: {value: [get_resource: aggregate]}
  aggregate.show: {value: [get_attr: [aggregate, show]]}
  volume_type: {value: [get_resource: volume_type]}
  volume_type.show: {value: [get_attr: [volume_type, show]]}
  encryption: {value: [get_resource: encryption]}
  encryption.show: {value: [get_attr: [encryption, show]]}
  specs: {value: [get_resource: specs]}
  specs.show: {value: [get_attr: [specs, show]]}
  association: {value: [get_resource: association]}
  association.show: {value: [get_attr: [association, show]]}
  flavor_profile: {value: [get_resource: flavor_profile]}
  flavor_profile.show: {value: [get_attr: [flavor_profile, show]]}
  balancer_flavor: {value: [get_resource: balancer_flavor]}
  balancer_flavor.flavor_profile_id: {value: [get_attr: [balancer_flavor, flavor_profile_id]]}
  balancer_flavor.show: {value: [get_attr: [balancer_flavor, show]]}
  zone_profile: {value: [get_resource: zone_profile]}
  zone_profile.show: {value: [get_attr: [zone_profile, show]]}
  zone: {value: [get_resource: zone]}
  zone.availability_zone_profile_id: {value: [get_attr: [zone, availability_zone_profile_id]]}
  zone.show: {value: [get_attr: [zone, show]]}

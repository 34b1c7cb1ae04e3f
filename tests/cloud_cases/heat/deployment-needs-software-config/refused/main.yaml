heat_template_version: 2021-04-16
resources:
  host:
    type: OS::Nova::Server
    properties:
      image: cirros
      flavor: m1.tiny
      networks: [{network: private}]
  script:
    type: OS::Heat::SoftwareConfig
    properties: {config: "true"}
  rollout:
    type: OS::Heat::SoftwareDeployment
    properties:
      config: {get_resource: script}
      signal_transport: NO_SIGNAL
      server: host  # error: resource-rule

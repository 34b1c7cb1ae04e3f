# The rules that need a snapshot. core.yaml explains the keys.

missing-in-cloud:
  summary: A name or an id stands for nothing in the cloud
  why: >-
    The snapshot has no such thing that this project can use, and the stack makes none in time.
    Servers, volumes and their snapshots are found only by id. If the cloud has changed since, take
    a new snapshot.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        disk:
          type: OS::Cinder::Volume
          properties: {size: 1, volume_type: sdd}
    cloud.json: |
      {"format_version": "1.0", "taken_at": "2026-01-01T00:00:00Z",
       "project": {"name": "web", "id": "p1"},
       "volume_types": [{"name": "ssd", "id": "t1"}]}
  check: main.yaml --snapshot cloud.json
  replace:
    "sdd": "ssd"

ambiguous-name:
  summary: Several things in the cloud have the name that is given
  why: >-
    Heat does not choose among things of one name. An id is always unique.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        disk:
          type: OS::Cinder::Volume
          properties: {size: 1, image: debian}
    cloud.json: |
      {"format_version": "1.0", "taken_at": "2026-01-01T00:00:00Z",
       "project": {"name": "web", "id": "p1"},
       "images": [{"name": "debian", "id": "i1"}, {"name": "debian", "id": "i2"}]}
  check: main.yaml --snapshot cloud.json
  replace:
    "image: debian": "image: i2"

name-taken:
  summary: The cloud has something of this name already, and allows only one
  why: >-
    A user's key pairs, and a cloud's flavors and volume types, have unique names. If the stack is
    deployed and has made that one itself, name it with `--stack`.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        key:
          type: OS::Nova::KeyPair
          properties: {name: deploy, public_key: {get_param: public_key}}
      parameters:
        public_key: {type: string}
    cloud.json: |
      {"format_version": "1.0", "taken_at": "2026-01-01T00:00:00Z",
       "project": {"name": "web", "id": "p1"},
       "key_pairs": [{"name": "deploy", "id": "deploy"}]}
  check: main.yaml --snapshot cloud.json
  replace:
    "name: deploy": "name: web-deploy"

address-taken:
  summary: Something in the cloud has the address that is asked for
  why: >-
    An IP address or a MAC address can be on one port of a network. If the stack is deployed and has
    that port itself, name it with `--stack`.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        port:
          type: OS::Neutron::Port
          properties: {network: lan, fixed_ips: [{ip_address: 10.0.0.5}]}
    cloud.json: |
      {"format_version": "1.0", "taken_at": "2026-01-01T00:00:00Z",
       "project": {"name": "web", "id": "p1"},
       "networks": [{"name": "lan", "id": "n1", "subnet_ids": ["s1"]}],
       "ports": [
        {"name": "db", "id": "a1", "network_id": "n1",
         "addresses": [{"ip_address": "10.0.0.5", "subnet_id": "s1"}]}]}
  check: main.yaml --snapshot cloud.json
  replace:
    "{ip_address: 10.0.0.5}": "{ip_address: 10.0.0.6}"

image-too-large:
  summary: An image needs more memory or disk than it is given
  why: >-
    An image's `min_ram`, its `min_disk` and its own size must fit the server's flavor, or the
    volume that is made from it.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        disk:
          type: OS::Cinder::Volume
          properties: {size: 5, image: debian}
    cloud.json: |
      {"format_version": "1.0", "taken_at": "2026-01-01T00:00:00Z",
       "project": {"name": "web", "id": "p1"},
       "images": [{"name": "debian", "id": "i1", "min_disk": 10}]}
  check: main.yaml --snapshot cloud.json
  replace:
    "size: 5": "size: 10"

image-not-active:
  summary: An image is deactivated, or has no data yet
  why: >-
    Heat, Nova and Cinder take only an image whose status is `active`.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        disk:
          type: OS::Cinder::Volume
          properties: {size: 1, image: old}
    cloud.json: |
      {"format_version": "1.0", "taken_at": "2026-01-01T00:00:00Z",
       "project": {"name": "web", "id": "p1"},
       "images": [
        {"name": "new", "id": "i1"},
        {"name": "old", "id": "i2", "status": "deactivated"}]}
  check: main.yaml --snapshot cloud.json
  replace:
    "image: old": "image: new"

type-not-offered:
  summary: The cloud does not offer a resource's type
  why: >-
    Heat offers a type only if the cloud has its service and the extension that it needs, and if the
    policy lets this user make it. Flavors, quotas and Keystone's types are usually for
    administrators.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        store:
          type: OS::Swift::Container
    cloud.json: |
      {"format_version": "1.0", "taken_at": "2026-01-01T00:00:00Z",
       "project": {"name": "web", "id": "p1"},
       "services": {"block-storage": {}, "compute": {}}}
  check: main.yaml --snapshot cloud.json
  replace:
    "OS::Swift::Container": "OS::Cinder::Volume\n    properties: {size: 1}"

version-not-offered:
  summary: The cloud's Heat lacks a template's version
  why: >-
    A release of Heat knows only the versions up to its own.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
    cloud.json: |
      {"format_version": "1.0", "taken_at": "2026-01-01T00:00:00Z",
       "project": {"name": "web", "id": "p1"},
       "template_versions": ["2018-03-02", "2018-08-31"]}
  check: main.yaml --snapshot cloud.json
  replace:
    "version: 2021-04-16": "version: 2018-08-31"

feature-not-offered:
  summary: A property needs a service, microversion or extension that the cloud lacks
  why: >-
    Heat refuses a property that needs a newer Nova, and Neutron an attribute that none of its
    extensions declares.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        port:
          type: OS::Neutron::Port
          properties: {network: lan, dns_name: web}
    cloud.json: |
      {"format_version": "1.0", "taken_at": "2026-01-01T00:00:00Z",
       "project": {"name": "web", "id": "p1"},
       "network_extensions": ["router", "security-group"]}
  check: main.yaml --snapshot cloud.json
  replace:
    ", dns_name: web": ""

network-not-allowed:
  summary: A network is another project's, and this one may not use it so
  why: >-
    Every project sees an external network, but by Neutron's and Nova's default policies only an
    administrator can put a port or a server on one that is not shared. Only a network's own project
    can add a subnet.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        port:
          type: OS::Neutron::Port
          properties: {network: public}
    cloud.json: |
      {"format_version": "1.0", "taken_at": "2026-01-01T00:00:00Z",
       "project": {"name": "web", "id": "p1"},
       "resource_types": ["OS::Neutron::Port"],
       "networks": [
        {"name": "lan", "id": "n1", "project_id": "p1"},
        {"name": "public", "id": "n2", "project_id": "p2", "external": true}]}
  check: main.yaml --snapshot cloud.json
  replace:
    "network: public": "network: lan"

needs-admin:
  summary: Neutron's default policy does not let this user set a property
  why: >-
    By default a member cannot share a network with all projects, choose a floating IP's address, set
    a router's `enable_snat`, `external_fixed_ips`, `ha` or `distributed`, or choose a port's
    addresses or port security on another project's network. The snapshot shows that its user is no
    administrator. It does not show the policy, which operators can change, so this is a warning.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        network:
          type: OS::Neutron::Net
          properties: {shared: true}
    cloud.json: |
      {"format_version": "1.0", "taken_at": "2026-01-01T00:00:00Z",
       "project": {"name": "web", "id": "p1"},
       "resource_types": ["OS::Neutron::Net"]}
  check: main.yaml --snapshot cloud.json
  replace:
    "shared: true": "shared: false"

quota-exceeded:
  summary: The stack needs more than a quota leaves
  why: >-
    Heat looks at no quota, so the create fails halfway. The message adds up what is in use and what
    each resource takes, through all nesting. If the stack is deployed, name it with `--stack`, so
    that only its growth counts.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        disk:
          type: OS::Cinder::Volume
          properties: {size: 50}
    cloud.json: |
      {"format_version": "1.0", "taken_at": "2026-01-01T00:00:00Z",
       "project": {"name": "web", "id": "p1"},
       "volume_quotas": {"gigabytes": {"limit": 100, "used": 60}}}
  check: main.yaml --snapshot cloud.json
  replace:
    "size: 50": "size: 40"

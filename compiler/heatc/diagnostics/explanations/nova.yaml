# What Nova refuses. The top of core.yaml gives the form.

server-name-invalid:
  summary: Nova refuses the name of a server or a server group
  why: >-
    A name, and an availability zone, may have 255 printable characters, with no space at either
    end. One final line break is let through.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        web:
          type: OS::Nova::Server
          properties:
            image: cirros
            flavor: m1.tiny
            networks: [{network: private}]
            name: "web "
  replace:
    "\"web \"": "web"

server-metadata-invalid:
  summary: Nova refuses a key or a value of a server's metadata
  why: >-
    A key may have ASCII letters, digits, spaces and `-_:.`. Keys and values may have 255
    characters. Heat sends a value that is not a string as JSON, and that text is what counts.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        web:
          type: OS::Nova::Server
          properties:
            image: cirros
            flavor: m1.tiny
            networks: [{network: private}]
            metadata: {example.org/role: web}
  replace:
    "org/role": "org:role"

server-tag-invalid:
  summary: Nova refuses a server's tags
  why: >-
    A server may have 50 tags, each of 1 to 60 characters with no comma or slash. Heat sets them
    only once the server is running, so the stack fails late. The tag of an interface has the same
    form.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        web:
          type: OS::Nova::Server
          properties:
            image: cirros
            flavor: m1.tiny
            networks: [{network: private}]
            tags: [role/web]
  replace:
    "role/web": "role=web"

server-hint-invalid:
  summary: A scheduler hint has the wrong form
  why: >-
    Heat passes hints on as they are. `group`, `different_host` and a list in `same_host` take ids,
    never names or an empty text.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        spread:
          type: OS::Nova::ServerGroup
        web:
          type: OS::Nova::Server
          properties:
            image: cirros
            flavor: m1.tiny
            networks: [{network: private}]
            scheduler_hints: {group: spread}
  replace:
    "group: spread": "group: {get_resource: spread}"

server-group-without-policy:
  summary: A server group has an empty list of policies
  why: >-
    Heat sends the first policy to Nova, and fails if there is none.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        spread:
          type: OS::Nova::ServerGroup
          properties:
            policies: []
  replace:
    "[]": "[anti-affinity]"

server-group-rule-invalid:
  summary: Nova refuses a server group's rule
  why: >-
    `max_server_per_host` must be at least 1, and goes only with the policy `anti-affinity`.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        spread:
          type: OS::Nova::ServerGroup
          properties:
            policies: [soft-anti-affinity]
            rules: {max_server_per_host: 2}
  replace:
    "soft-anti": "anti"

server-user-data-too-big:
  summary: A server's user data is larger than Nova allows
  why: >-
    Nova takes 65,535 characters of base64, which is 49,149 bytes. Heat adds about 6,500 bytes for
    `HEAT_CFNTOOLS` and 3,700 for `SOFTWARE_CONFIG`; in both, one character outside ASCII makes the
    text a third larger. Of a text that is only partly known, the known parts are counted. It is a
    warning within a few hundred bytes of the limit, and where `user_data_format` is left out and
    the text would fit as `RAW`, which an operator can make the default.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        web:
          type: OS::Nova::Server
          properties:
            image: cirros
            flavor: m1.tiny
            networks: [{network: private}]
            user_data_format: RAW
            user_data:
              str_replace:
                template: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
                params:
                  a:
                    str_replace:
                      template: bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb
                      params: {b: cccccccccccccccccccccccccccccccccccccccc}
  replace:
    "cccccccccccccccccccccccccccccccccccccccc": "cccccccccccccccccccc"

server-without-networks:
  summary: A server has no `networks`
  why: >-
    Heat uses the newest microversion that Nova offers, and from 2.37 (Newton) on a server must say
    which networks it wants. Older clouds chose the project's only network.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        web:
          type: OS::Nova::Server
          properties:
            image: cirros
            flavor: m1.tiny
  replace:
    "flavor: m1.tiny": "flavor: m1.tiny\n      networks: [{allocate_network: auto}]"

server-port-shared:
  summary: A server is given a port that is in use
  why: >-
    A port is one interface of one server, and Nova refuses one that has a `device_id`. For two
    servers that are created side by side it is a warning: both may pass that check, and then one
    loses the port or hangs.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        front:
          type: OS::Neutron::Port
          properties:
            network: private
        back:
          type: OS::Neutron::Port
          properties:
            network: private
        web:
          type: OS::Nova::Server
          properties:
            image: cirros
            flavor: m1.tiny
            networks:
              - port: {get_resource: front}
              - {port: {get_resource: front}}
      outputs:
        back: {value: {get_resource: back}}
  replace:
    "{port: {get_resource: front}}": "{port: {get_resource: back}}"

server-network-without-subnet:
  summary: A server is on a network that has no subnet
  why: >-
    Nova wants an address for each interface. The one exception is a port with `no_fixed_ips: true`
    on a network whose port security is off. Only networks that the stack makes are judged.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        net:
          type: OS::Neutron::Net
        web:
          type: OS::Nova::Server
          properties:
            image: cirros
            flavor: m1.tiny
            networks: [{network: {get_resource: net}}]
  replace:
    "  web:\n": "  subnet:\n    type: OS::Neutron::Subnet\n    properties:\n      network: {get_resource: net}\n      cidr: 10.0.0.0/24\n  web:\n"

server-groups-without-port-security:
  summary: A server has security groups where port security is off
  why: >-
    A server's `security_groups` go on every one of its interfaces. If one of them has no port
    security, the server fails, often with a message about exhausted hosts that does not name the
    cause.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        net:
          type: OS::Neutron::Net
          properties:
            port_security_enabled: false
        subnet:
          type: OS::Neutron::Subnet
          properties:
            network: {get_resource: net}
            cidr: 10.0.0.0/24
        web:
          type: OS::Nova::Server
          properties:
            image: cirros
            flavor: m1.tiny
            networks: [{subnet: {get_resource: subnet}}]
            security_groups: [web]
  replace:
    "enabled: false": "enabled: true"

server-boot-volume-blank:
  summary: A server boots from a blank volume
  why: >-
    Nova boots only from a volume that Cinder marks as bootable, such as one made from an image. A
    mapping with no `boot_index` is the boot disk.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        root:
          type: OS::Cinder::Volume
          properties:
            size: 1
        web:
          type: OS::Nova::Server
          properties:
            flavor: m1.tiny
            networks: [{network: private}]
            block_device_mapping_v2:
              - {volume_id: {get_resource: root}}
  replace:
    "size: 1": "size: 1\n      image: cirros"

server-disk-without-size:
  summary: A disk has no size
  why: >-
    Nova needs a `volume_size` of at least 1 to make a volume from an image. For the boot disk a
    missing size is a warning, since the snapshot of a server that booted from a volume is an image
    that brings its own size.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        web:
          type: OS::Nova::Server
          properties:
            flavor: m1.tiny
            networks: [{network: private}]
            block_device_mapping_v2:
              - {image: cirros, boot_index: 0}
  replace:
    "boot_index: 0": "boot_index: 0, volume_size: 10"

server-boot-order-broken:
  summary: A server's boot order has a gap or a repeat
  why: >-
    The values of `boot_index` that are not negative must be 0, 1, 2 and so on. The server's `image`
    counts as 0.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        data:
          type: OS::Cinder::Volume
          properties:
            size: 1
        web:
          type: OS::Nova::Server
          properties:
            image: cirros
            flavor: m1.tiny
            networks: [{network: private}]
            block_device_mapping_v2:
              - {volume_id: {get_resource: data}, boot_index: 2}
  replace:
    "index: 2": "index: -1"

server-disk-name-invalid:
  summary: Nova refuses a disk's device name
  why: >-
    A `device_name` may have ASCII letters, digits and `._/-`. A volume cannot be `vda` on a server
    that boots from an `image`; that is a warning, since an image can give its root disk another
    name.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        data:
          type: OS::Cinder::Volume
          properties:
            size: 1
        web:
          type: OS::Nova::Server
          properties:
            image: cirros
            flavor: m1.tiny
            networks: [{network: private}]
            block_device_mapping_v2:
              - {volume_id: {get_resource: data}, boot_index: -1, device_name: data disk}
  replace:
    "data disk": "vdb"

server-disk-option-invalid:
  summary: Nova refuses an option of a disk
  why: >-
    `volume_type` is only for a volume that Nova makes from an image or a snapshot. The bus
    `lame_bus` is known to Heat alone.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        data:
          type: OS::Cinder::Volume
          properties:
            size: 1
        web:
          type: OS::Nova::Server
          properties:
            image: cirros
            flavor: m1.tiny
            networks: [{network: private}]
            block_device_mapping_v2:
              - {volume_id: {get_resource: data}, boot_index: -1, volume_type: fast}
  replace:
    ", volume_type: fast": ""

server-local-disk-too-big:
  summary: A server asks for more local disk than its flavor has
  why: >-
    Swap and ephemeral disks come out of the flavor's `swap` and `ephemeral`, which are 0 by
    default. There can be only one swap disk. Sizes are compared only for a flavor that the stack
    makes.
    More than three local disks, the root disk included, get a warning: that is the default limit.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        small:
          type: OS::Nova::Flavor
          properties:
            ram: 512
            vcpus: 1
            disk: 10
            swap: 512
        web:
          type: OS::Nova::Server
          properties:
            image: cirros
            flavor: {get_resource: small}
            networks: [{network: private}]
            block_device_mapping_v2:
              - {swap_size: 1024}
  replace:
    "1024": "512"

server-quota-retired:
  summary: A Nova quota limits something that Nova no longer counts
  why: >-
    Nova refuses quotas for addresses and security groups from microversion 2.36 on, as Neutron
    keeps those, and quotas for injected files from 2.57 on.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        limits:
          type: OS::Nova::Quota
          properties:
            project: demo
            cores: 20
            floating_ips: 5
  replace:
    "      floating_ips: 5\n": ""

key-pair-name-invalid:
  summary: Nova refuses a key pair's name
  why: >-
    The name may have ASCII letters, digits, inner spaces and `-_@.`. Before microversion 2.92, `@`
    and `.` are refused too, which is not reported.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        key:
          type: OS::Nova::KeyPair
          properties:
            name: deploy/key
            public_key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAABAgMEBQYHCAkKCwwNDg8QERITFBUWFxgZGhscHR4f
  replace:
    "deploy/key": "deploy-key"

key-pair-key-invalid:
  summary: A key pair's public key is not one
  why: >-
    Nova reads the key to take its fingerprint. It must be the text of a `.pub` file: the type, the
    key in one piece, and perhaps a comment. With `type: x509` it must be a certificate.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        key:
          type: OS::Nova::KeyPair
          properties:
            name: deploy
            public_key: ~/.ssh/id_ed25519.pub
  replace:
    "~/.ssh/id_ed25519.pub": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAABAgMEBQYHCAkKCwwNDg8QERITFBUWFxgZGhscHR4f"

key-pair-name-twice:
  summary: Two key pairs have the same name
  why: >-
    A user can have only one key pair of a name. Names that differ only in case get a warning, since
    the cloud's database decides whether they clash.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        first:
          type: OS::Nova::KeyPair
          properties:
            name: deploy
            public_key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAABAgMEBQYHCAkKCwwNDg8QERITFBUWFxgZGhscHR4f
        second:
          type: OS::Nova::KeyPair
          properties:
            name: "deploy"
            public_key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAABAgMEBQYHCAkKCwwNDg8QERITFBUWFxgZGhscHR4f
  replace:
    "\"deploy\"": "backup"

flavor-value-invalid:
  summary: Nova refuses a flavor's size, name or id
  why: >-
    `ram` and `vcpus` must be at least 1, no disk can be negative, and `rxtx_factor` must be above
    0. A `flavorid` may have ASCII letters, digits, inner spaces and `-_.`.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        small:
          type: OS::Nova::Flavor
          properties:
            ram: 512
            vcpus: 1
            flavorid: web/small
  replace:
    "web/small": "web.small"

flavor-name-twice:
  summary: Two flavors have the same name or id
  why: >-
    Both must be unique in the whole cloud. Left out, each is made up.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        small:
          type: OS::Nova::Flavor
          properties:
            ram: 512
            vcpus: 1
            name: web
        large:
          type: OS::Nova::Flavor
          properties:
            ram: 512
            vcpus: 1
            name: "web"
  replace:
    "\"web\"": "web-large"

flavor-extra-spec-invalid:
  summary: Nova refuses the form of a flavor's extra spec
  why: >-
    A key may have ASCII letters, digits, spaces and `-_:.`. A value must be a number or a string of
    at most 255 characters, and YAML reads a bare `true` as neither.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        small:
          type: OS::Nova::Flavor
          properties:
            ram: 512
            vcpus: 1
            extra_specs: {"hw:boot_menu": true}
  replace:
    "true": "\"true\""

flavor-extra-spec-unknown:
  summary: Nova does not know an extra spec
  why: >-
    From microversion 2.86 on, Nova refuses a name or a value that it does not know in its own
    namespaces; before that it ignores the spec. heatc checks the names in `hw`, `hw_rng`,
    `hw_video`, `os`, `pci_passthrough` and `quota`, and the values that are one of a few words. A
    newer release or a plug-in may know more.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        small:
          type: OS::Nova::Flavor
          properties:
            ram: 512
            vcpus: 1
            extra_specs: {"hw:cpu_polcy": dedicated}
  replace:
    "polcy": "policy"

aggregate-value-invalid:
  summary: Nova refuses a host aggregate's name, zone or metadata
  why: >-
    An availability zone cannot be empty or have a colon. A value in `metadata` must be a string of
    at most 255 characters, and Heat converts nothing.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        fast:
          type: OS::Nova::HostAggregate
          properties:
            name: fast
            metadata: {ssd: true}
  replace:
    "true": "\"true\""

aggregate-name-twice:
  summary: Two host aggregates have the same name
  why: >-
    The name must be unique in the whole cloud.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        fast:
          type: OS::Nova::HostAggregate
          properties:
            name: fast
        faster:
          type: OS::Nova::HostAggregate
          properties:
            name: "fast"
  replace:
    "\"fast\"": "faster"

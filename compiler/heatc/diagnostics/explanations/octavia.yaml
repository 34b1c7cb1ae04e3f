# What Octavia refuses after Heat has accepted it. `core.yaml` gives the form.

load-balancer-vip-outside-subnet:
  summary: A load balancer's address is not one that its subnet can give out
  why: >-
    `vip_address` must be in the range of `vip_subnet`, and be neither its network address nor its
    broadcast address. It may be outside the allocation pools.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        subnet:
          type: OS::Neutron::Subnet
          properties:
            network: private
            cidr: 10.8.0.0/24
        balancer:
          type: OS::Octavia::LoadBalancer
          properties:
            vip_subnet: {get_resource: subnet}
            vip_address: 10.8.1.5
  replace:
    "10.8.1.5": "10.8.0.5"

load-balancer-port-security-off:
  summary: A load balancer is on a network without port security
  why: >-
    The amphora provider guards a load balancer's port with a security group, and refuses a network
    on which it cannot. This is a warning because the provider is the cloud's choice.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        network:
          type: OS::Neutron::Net
          properties:
            port_security_enabled: false
        subnet:
          type: OS::Neutron::Subnet
          properties:
            network: {get_resource: network}
            cidr: 10.8.0.0/24
        balancer:
          type: OS::Octavia::LoadBalancer
          properties:
            vip_subnet: {get_resource: subnet}
  replace:
    "enabled: false": "enabled: true"

load-balancer-flavor-unusable:
  summary: A load balancer cannot use its flavor or its availability zone
  why: >-
    Octavia refuses a flavor or a zone that is disabled, and a `provider` other than the one in the
    flavor's profile.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        flavor:
          type: OS::Octavia::Flavor
          properties:
            flavor_profile: single
            enabled: false
        balancer:
          type: OS::Octavia::LoadBalancer
          properties:
            vip_subnet: private-subnet
            flavor: {get_resource: flavor}
  replace:
    "enabled: false": "enabled: true"

listener-port-twice:
  summary: Two listeners of one load balancer have the same port
  why: >-
    A port number can have one UDP listener, and one of any other protocol. Octavia's answer also
    means "busy", so Heat tries again until the stack times out.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        site:
          type: OS::Octavia::Listener
          properties:
            loadbalancer: web
            protocol: HTTP
            protocol_port: 80
        tunnel:
          type: OS::Octavia::Listener
          properties:
            loadbalancer: web
            protocol: TCP
            protocol_port: 80
  replace:
    "TCP\n      protocol_port: 80": "TCP\n      protocol_port: 8080"

listener-protocol-unsupported:
  summary: A listener has a protocol that only pools can have
  why: >-
    Heat allows `PROXY` for a listener, but Octavia does not. To tell members who the client is,
    listen with `TCP` or `HTTP` and give the pool `PROXY`.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        listener:
          type: OS::Octavia::Listener
          properties:
            loadbalancer: web
            protocol: PROXY
            protocol_port: 80
  replace:
    "PROXY": "TCP"

listener-certificate-without-tls:
  summary: A listener that does not end TLS has a certificate
  why: >-
    An `HTTPS` listener passes the encrypted stream on to the members. Only `TERMINATED_HTTPS`
    decrypts it, and Octavia refuses a certificate on any other.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        listener:
          type: OS::Octavia::Listener
          properties:
            loadbalancer: web
            protocol: HTTPS
            protocol_port: 443
            default_tls_container_ref: https://keys.example.test/v1/secrets/site
  replace:
    "protocol: HTTPS": "protocol: TERMINATED_HTTPS"

listener-certificate-empty:
  summary: A listener that ends TLS has an empty certificate reference
  why: >-
    Heat is content with an empty text, such as a parameter's default. Octavia needs a default
    certificate or one in `sni_container_refs`.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        listener:
          type: OS::Octavia::Listener
          properties:
            loadbalancer: web
            protocol: TERMINATED_HTTPS
            protocol_port: 443
            default_tls_container_ref: ""
  replace:
    "\"\"": "https://keys.example.test/v1/secrets/site"

listener-cidr-version:
  summary: A listener allows a range of the wrong IP version
  why: >-
    A load balancer that Heat makes has one address, and every entry of `allowed_cidrs` must have
    that address's IP version.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        subnet:
          type: OS::Neutron::Subnet
          properties:
            network: private
            cidr: 10.8.0.0/24
        balancer:
          type: OS::Octavia::LoadBalancer
          properties:
            vip_subnet: {get_resource: subnet}
        listener:
          type: OS::Octavia::Listener
          properties:
            loadbalancer: {get_resource: balancer}
            protocol: HTTP
            protocol_port: 80
            allowed_cidrs: [0.0.0.0/0, "::/0"]
  replace:
    ", \"::/0\"": ""

pool-protocol-unsupported:
  summary: A pool has a protocol that only listeners can have
  why: >-
    Heat allows `TERMINATED_HTTPS` for a pool, but Octavia does not. Behind a listener that ends TLS
    the pool speaks `HTTP`; `tls_enabled` encrypts that again.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        pool:
          type: OS::Octavia::Pool
          properties:
            loadbalancer: web
            protocol: TERMINATED_HTTPS
            lb_algorithm: ROUND_ROBIN
  replace:
    "TERMINATED_HTTPS": "HTTP"

pool-protocol-mismatch:
  summary: A pool's protocol does not go with its listener's
  why: >-
    An `HTTP` or `TERMINATED_HTTPS` listener takes pools for `HTTP` and `PROXY`; an `HTTPS`
    listener, for `HTTPS`, `TCP` and `PROXY`; a `TCP` listener, for all of those; a `UDP` listener,
    only for `UDP`. This holds for a policy's `redirect_pool` too.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        listener:
          type: OS::Octavia::Listener
          properties:
            loadbalancer: web
            protocol: HTTP
            protocol_port: 80
        pool:
          type: OS::Octavia::Pool
          properties:
            listener: {get_resource: listener}
            protocol: TCP
            lb_algorithm: ROUND_ROBIN
  replace:
    "TCP": "HTTP"

pool-second-default:
  summary: A pool names a listener that has a default pool already
  why: >-
    A pool's `listener` makes it that listener's default pool, of which there is one. A pool for an
    L7 policy names only the load balancer. Octavia's answer also means "busy", so Heat tries again
    until the stack times out.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        site:
          type: OS::Octavia::Pool
          properties:
            listener: front
            protocol: HTTP
            lb_algorithm: ROUND_ROBIN
        images:
          type: OS::Octavia::Pool
          properties:
            listener: front
            protocol: HTTP
            lb_algorithm: ROUND_ROBIN
  replace:
    "images:\n    type: OS::Octavia::Pool\n    properties:\n      listener: front":
      "images:\n    type: OS::Octavia::Pool\n    properties:\n      loadbalancer: web"

pool-on-other-load-balancer:
  summary: A listener sends traffic to a pool of another load balancer
  why: >-
    A `default_pool` or a `redirect_pool` must be on the listener's own load balancer. Octavia says
    only that the pool is not found.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        inner:
          type: OS::Octavia::LoadBalancer
          properties:
            vip_subnet: private-subnet
        outer:
          type: OS::Octavia::LoadBalancer
          properties:
            vip_subnet: private-subnet
        pool:
          type: OS::Octavia::Pool
          properties:
            loadbalancer: {get_resource: inner}
            protocol: HTTP
            lb_algorithm: ROUND_ROBIN
        listener:
          type: OS::Octavia::Listener
          properties:
            loadbalancer: {get_resource: outer}
            protocol: HTTP
            protocol_port: 80
            default_pool: {get_resource: pool}
  replace:
    "{get_resource: inner}": "{get_resource: outer}"

pool-cookie-on-udp:
  summary: A UDP pool keeps sessions by a cookie
  why: >-
    UDP has no cookies, so such a pool can keep sessions only by `SOURCE_IP`.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        pool:
          type: OS::Octavia::Pool
          properties:
            loadbalancer: web
            protocol: UDP
            lb_algorithm: ROUND_ROBIN
            session_persistence: {type: HTTP_COOKIE}
  replace:
    "HTTP_COOKIE": "SOURCE_IP"

pool-cookie-name:
  summary: Octavia refuses a pool's cookie name
  why: >-
    Only `APP_COOKIE` takes a `cookie_name`; with `HTTP_COOKIE` the load balancer makes its own
    cookie. The name cannot be empty, or hold white space or a separator such as `:`, `=` or `/`.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        pool:
          type: OS::Octavia::Pool
          properties:
            loadbalancer: web
            protocol: HTTP
            lb_algorithm: ROUND_ROBIN
            session_persistence: {type: HTTP_COOKIE, cookie_name: session}
  replace:
    "HTTP_COOKIE": "APP_COOKIE"

pool-algorithm-provider:
  summary: A pool has an algorithm that the amphora provider lacks
  why: >-
    `SOURCE_IP_PORT` is for the OVN provider. This is a warning because a load balancer with no
    `provider` gets the cloud's default, which is usually amphora.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        balancer:
          type: OS::Octavia::LoadBalancer
          properties:
            vip_subnet: private-subnet
        pool:
          type: OS::Octavia::Pool
          properties:
            loadbalancer: {get_resource: balancer}
            protocol: HTTP
            lb_algorithm: SOURCE_IP_PORT
  replace:
    "SOURCE_IP_PORT": "SOURCE_IP"

member-twice:
  summary: Two members of one pool have the same address and port
  why: >-
    A different weight or subnet does not tell them apart. Octavia's answer also means "busy", so
    Heat tries again until the stack times out.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        first:
          type: OS::Octavia::PoolMember
          properties:
            pool: web
            address: 10.8.0.10
            protocol_port: 80
        second:
          type: OS::Octavia::PoolMember
          properties:
            pool: web
            address: 10.8.0.10
            protocol_port: 80
            weight: 2
  replace:
    "80\n      weight": "8080\n      weight"

member-address-version:
  summary: A member of a UDP pool has another IP version than the load balancer
  why: >-
    The amphora provider cannot pass UDP from one IP version to the other. This is a warning because
    the provider is the cloud's choice.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        balancer:
          type: OS::Octavia::LoadBalancer
          properties:
            vip_subnet: private-subnet
            vip_address: 10.8.0.5
        listener:
          type: OS::Octavia::Listener
          properties:
            loadbalancer: {get_resource: balancer}
            protocol: UDP
            protocol_port: 53
        pool:
          type: OS::Octavia::Pool
          properties:
            listener: {get_resource: listener}
            protocol: UDP
            lb_algorithm: ROUND_ROBIN
        member:
          type: OS::Octavia::PoolMember
          properties:
            pool: {get_resource: pool}
            address: fd00:8::a
            protocol_port: 53
  replace:
    "fd00:8::a": "10.8.0.10"

member-tag-not-string:
  summary: A member's tag is not a string
  why: >-
    Heat sends the members of `tags` as they are, and Octavia takes only strings.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        member:
          type: OS::Octavia::PoolMember
          properties:
            pool: web
            address: 10.8.0.10
            protocol_port: 80
            tags: [web, 2024]
  replace:
    "2024": "\"2024\""

monitor-twice:
  summary: A pool has two health monitors
  why: >-
    A pool has one monitor, whatever its type. Octavia's answer also means "busy", so Heat tries
    again until the stack times out.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        page:
          type: OS::Octavia::HealthMonitor
          properties:
            pool: web
            type: HTTP
            delay: 5
            timeout: 2
            max_retries: 3
        socket:
          type: OS::Octavia::HealthMonitor
          properties:
            pool: web
            type: TCP
            delay: 5
            timeout: 2
            max_retries: 3
  replace:
    "pool: web\n      type: TCP": "pool: database\n      type: TCP"

monitor-http-option:
  summary: A monitor that makes no HTTP request has an option for one
  why: >-
    `url_path`, `http_method` and `expected_codes` are only for monitors of type `HTTP` and `HTTPS`.
    Octavia refuses them on any other.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        monitor:
          type: OS::Octavia::HealthMonitor
          properties:
            pool: web
            type: TCP
            delay: 5
            timeout: 2
            max_retries: 3
            url_path: /health
  replace:
    "TCP": "HTTP"

monitor-type-mismatch:
  summary: A monitor's type does not go with its pool's protocol
  why: >-
    A UDP pool cannot have a `PING` or an `HTTPS` monitor, and only a UDP pool can have
    `UDP-CONNECT`.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        pool:
          type: OS::Octavia::Pool
          properties:
            loadbalancer: web
            protocol: UDP
            lb_algorithm: ROUND_ROBIN
        monitor:
          type: OS::Octavia::HealthMonitor
          properties:
            pool: {get_resource: pool}
            type: PING
            delay: 5
            timeout: 2
            max_retries: 3
  replace:
    "PING": "UDP-CONNECT"

monitor-udp-delay:
  summary: A UDP monitor asks too often
  why: >-
    Octavia refuses a `UDP-CONNECT` monitor with a `delay` of less than 3 seconds. This is a warning
    because an operator can lower that limit.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        monitor:
          type: OS::Octavia::HealthMonitor
          properties:
            pool: web
            type: UDP-CONNECT
            delay: 2
            timeout: 2
            max_retries: 3
  replace:
    "delay: 2": "delay: 3"

monitor-codes-invalid:
  summary: A monitor's expected codes are malformed
  why: >-
    `expected_codes` is status codes with commas between them, or one range. It cannot mix the two,
    and cannot be empty or null.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        monitor:
          type: OS::Octavia::HealthMonitor
          properties:
            pool: web
            type: HTTP
            delay: 5
            timeout: 2
            max_retries: 3
            expected_codes: 200-202,301
  replace:
    "200-202": "200,201,202"

monitor-path-invalid:
  summary: A monitor's `url_path` is not a path
  why: >-
    It must start with `/`, and have no host and no white space. Heat sends an empty or null one
    too, and Octavia refuses that for every type of monitor.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        monitor:
          type: OS::Octavia::HealthMonitor
          properties:
            pool: web
            type: HTTP
            delay: 5
            timeout: 2
            max_retries: 3
            url_path: health
  replace:
    "health": "/health"

l7-listener-protocol:
  summary: An L7 policy is on a listener that does not read HTTP
  why: >-
    A `TCP`, `UDP` or `HTTPS` listener passes bytes on without reading them, so the amphora provider
    refuses a policy there. This is a warning because the provider is the cloud's choice.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        balancer:
          type: OS::Octavia::LoadBalancer
          properties:
            vip_subnet: private-subnet
        listener:
          type: OS::Octavia::Listener
          properties:
            loadbalancer: {get_resource: balancer}
            protocol: TCP
            protocol_port: 80
        policy:
          type: OS::Octavia::L7Policy
          properties:
            listener: {get_resource: listener}
            action: REJECT
  replace:
    "TCP": "HTTP"

l7-url-invalid:
  summary: An L7 policy redirects to something that is not a whole URL
  why: >-
    `redirect_url` needs `http://` or `https://` in lower case, and a host. It cannot hold a space
    or a control character.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        policy:
          type: OS::Octavia::L7Policy
          properties:
            listener: front
            action: REDIRECT_TO_URL
            redirect_url: www.example.test/new
  replace:
    "www.": "https://www."

l7-rule-comparison:
  summary: An L7 rule compares a part of a file's type
  why: >-
    `FILE_TYPE` is the extension alone, and can be compared only by `EQUAL_TO` or `REGEX`.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        rule:
          type: OS::Octavia::L7Rule
          properties:
            l7policy: static-files
            type: FILE_TYPE
            compare_type: ENDS_WITH
            value: png
  replace:
    "ENDS_WITH": "EQUAL_TO"

l7-rule-text-invalid:
  summary: An L7 rule's key or value is malformed
  why: >-
    With `REGEX`, the value must be a regular expression in Python's syntax. Otherwise it is
    printable ASCII, with a space only if the value itself is in double quotes; a cookie's value has
    no space, `"`, `;` or `\` at all. A `key` is the bare name of a header or a cookie.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        rule:
          type: OS::Octavia::L7Rule
          properties:
            l7policy: static-files
            type: HOST_NAME
            compare_type: REGEX
            value: '*.example.test'
  replace:
    "*.example.test": ".*\\.example\\.test"

octavia-text-too-long:
  summary: A text is longer than Octavia takes
  why: >-
    Names, descriptions, tags, certificate references and an L7 rule's key and value may have 255
    characters; a load balancer's `provider`, 64; a profile's data, 4,096.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        balancer:
          type: OS::Octavia::LoadBalancer
          properties:
            vip_subnet: private-subnet
            description: >-
              The public entry to the shop. It ends TLS, sends requests for pictures to the pool of
              caches and all other requests to the application servers, and turns away what does not
              come from the content network. Ask the platform team before you change its listeners.
  replace:
    " Ask the platform team before you change its listeners.": ""

octavia-profile-no-provider:
  summary: A flavor profile or a zone profile names no provider
  why: >-
    Heat lets `provider_name` be left out, but Octavia requires it.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        profile:
          type: OS::Octavia::FlavorProfile
          properties:
            flavor_data: "{}"
  replace:
    "flavor_data": "provider_name: amphora\n      flavor_data"

octavia-profile-data:
  summary: A profile has a setting that the amphora provider does not take
  why: >-
    The provider checks the keys and the types in a profile's JSON. This is a warning because each
    release of Octavia may add keys.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        profile:
          type: OS::Octavia::FlavorProfile
          properties:
            provider_name: amphora
            flavor_data: '{"topology": "SINGLE"}'
  replace:
    "\"topology\"": "\"loadbalancer_topology\""

octavia-name-twice:
  summary: Two of Octavia's flavors, or two of its zones, have the same name
  why: >-
    These names are unique in the whole cloud. Profiles may share a name.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        small:
          type: OS::Octavia::Flavor
          properties:
            flavor_profile: single
            name: standard
        large:
          type: OS::Octavia::Flavor
          properties:
            flavor_profile: single
            name: standard
            enabled: true
  replace:
    "standard\n      enabled": "large\n      enabled"

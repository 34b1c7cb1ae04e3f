# Slips that deploy. `core.yaml` gives the keys.

misplaced-section:
  summary: A section is indented into the one before it
  why: >-
    Under a block of text, such as a description, an indented section is only more text, and Heat
    never sees it. That is an error if anything needs what it declares.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      description: |
        Says hello.
        outputs:
          greeting: {value: hello}
  replace:
    "  outputs:\n    greeting": "outputs:\n  greeting"

config-not-loaded:
  summary: A server is given the id of a config that Heat does not load
  why: >-
    Heat puts a config's text in the place of its id only if `user_data_format` is `RAW` or
    `SOFTWARE_CONFIG`. With the default, the server boots with the bare id.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        boot:
          type: OS::Heat::CloudConfig
          properties: {cloud_config: {packages: [git]}}
        web:
          type: OS::Nova::Server
          properties:
            image: cirros
            flavor: m1.tiny
            networks: [{network: private}]
            user_data: {get_resource: boot}
  replace:
    "      user_data:": "      user_data_format: RAW\n      user_data:"

unused-config:
  summary: Nothing reads a config
  why: >-
    A config runs only if a server, a deployment or a `MultipartMime` is given it. A stack with no
    server is not reported.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        boot:
          type: OS::Heat::CloudConfig
          properties: {cloud_config: {packages: [git]}}
        web:
          type: OS::Nova::Server
          properties:
            image: cirros
            flavor: m1.tiny
            networks: [{network: private}]
            user_data_format: RAW
  replace:
    "RAW\n": "RAW\n      user_data: {get_resource: boot}\n"

unused-port:
  summary: Nothing attaches or reads a port
  why: >-
    The port takes an address, but its security groups and its address serve no server. A stack with
    no server is not reported, nor is a port that reserves an address for `allowed_address_pairs`,
    or whose name says that it is a VIP or reserved.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        nic:
          type: OS::Neutron::Port
          properties: {network: private}
        web:
          type: OS::Nova::Server
          properties:
            image: cirros
            flavor: m1.tiny
            networks: [{network: private}]
  replace:
    "[{network: private}]": "[{port: {get_resource: nic}}]"

unused-wait-handle:
  summary: A wait handle is given to nothing that could signal it
  why: >-
    Only the handle says where to send the signal. If nothing but the wait condition reads it, the
    create waits until it times out.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        handle:
          type: OS::Heat::WaitConditionHandle
        ready:
          type: OS::Heat::WaitCondition
          properties: {handle: {get_resource: handle}, timeout: 300}
        web:
          type: OS::Nova::Server
          properties:
            image: cirros
            flavor: m1.tiny
            networks: [{network: private}]
            user_data: echo done
  replace:
    "echo done": "{get_attr: [handle, curl_cli]}"

unreplaced-placeholder:
  summary: A placeholder in the text of `str_replace` has no key
  why: >-
    A word with the marks of the keys is deployed as it is. Shells, Jinja and XML have such words of
    their own, so `$name`, `{name}`, `<name>` and the like count only if a parameter has that name
    and nothing else is seen to set it.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      outputs:
        result:
          value:
            str_replace:
              template: __user__@__host__
              params: {__user__: app}
  replace:
    "app}": "app, __host__: db}"

copied-replacement:
  summary: A key of `str_replace` reads its neighbour's parameter
  why: >-
    The key is named after one parameter, but reads the same one as another key. The line was
    probably copied and only half changed.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      parameters:
        user: {type: string}
        host: {type: string}
      outputs:
        result:
          value:
            str_replace:
              template: $user@$host
              params:
                $user: {get_param: user}
                $host: {get_param: user}
  replace:
    "$host: {get_param: user}": "$host: {get_param: host}"

absent-optional-key:
  summary: An attribute lacks a key that seems to be optional
  off_by_default: true
  why: >-
    This is an `empty-lookup` that is seldom a mistake. No key is spelt nearly so, and either an
    output passes the key on under its own name, or the same path finds something elsewhere in the file.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        base:
          type: OS::Heat::Value
          properties: {value: {name: web}}
      outputs:
        settings:
          value:
            tasks: {get_attr: [base, value, tasks]}
    heatc.toml: |
      [severity]
      absent-optional-key = "warning"
  replace:
    "{name: web}": "{name: web, tasks: []}"

dormant-yaql-failure:
  summary: A yaql expression in a branch that is off would fail on a value given today
  why: >-
    The value was given for a stack in which the expression does not run. Whoever switches the branch
    on is likely to give another, and gets `yaql-failure` if not.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      parameters:
        short: {type: boolean, default: false}
        image: {type: string}
      conditions:
        is_short: {get_param: short}
      outputs:
        result:
          condition: is_short
          value:
            yaql:
              expression: $.data.split('/')[1]
              data: {get_param: image}
    heatc.toml: |
      [severity]
      dormant-yaql-failure = "warning"
  check: main.yaml -P image=web
  then: main.yaml -P image=library/web

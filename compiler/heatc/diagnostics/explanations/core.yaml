# What `heatc explain` prints, and `docs/codes.md` holds. Run tools/generate_codes_page.py after a
# change. `summary` is one line, and `why` gives the reason. `files` and `check` (by default
# `main.yaml`) are the failing example. Its fix is `replace`, applied to every file; `add`, further
# files; and `then`, other arguments. A rule that is off by default says `off_by_default: true`. The
# other files here have the same form.

syntax:
  summary: A file is not valid YAML, JSON or UTF-8
  why: >-
    Heat's client reads a template that starts with `{` as JSON, and any other as YAML 1.1. Nothing
    else in a file is checked until it parses.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      description: Tier: web
  replace:
    "Tier: web": "\"Tier: web\""

missing-file:
  summary: A file that is named cannot be read
  why: >-
    Heat's client uploads every file that a template or a registry names, used or not, and stops if
    one is missing. A path is relative to the file in which it is written.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        setup:
          type: OS::Heat::SoftwareConfig
          properties:
            config: {get_file: setup.sh}
    scripts/setup.sh: |
      echo ready
  replace:
    "get_file: setup.sh": "get_file: scripts/setup.sh"

forbidden-file:
  summary: A file is outside the project
  why: >-
    A template may come from a stranger, so heatc reads files only under the project's root,
    symbolic links included. Open another folder with `--allow-dir`, or map an installed path to a
    folder of the project.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        setup:
          type: OS::Heat::SoftwareConfig
          properties:
            config: {get_file: /opt/site/setup.sh}
    scripts/setup.sh: |
      echo ready
  then: main.yaml --map-url /opt/site=scripts

limit-exceeded:
  summary: The input passes one of heatc's own limits
  why: >-
    Limits on size, depth and time keep any input cheap to check. The message names the limit. If
    the input is meant to be that large, raise the limit under `[limits]`.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        keys:
          type: OS::Heat::ResourceGroup
          properties:
            count: 20
            resource_def: {type: OS::Heat::RandomString}
    heatc.toml: |
      [limits]
      resources = 10
  replace:
    "resources = 10": "resources = 100"

bad-version:
  summary: The template has no version that the engine knows
  why: >-
    The version decides which sections and functions a template may use. It must be one of a fixed
    list of dates and release names, not the day on which the template was written.
  files:
    main.yaml: |
      heat_template_version: 2021-04-01
  replace:
    "04-01": "04-16"

bad-structure:
  summary: A section or a definition has the wrong form
  why: >-
    Sections and definitions are maps, and their parts have fixed forms. The usual cause is a stray
    `-`, or a line at the wrong indentation.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        - net:
            type: OS::Neutron::Net
  replace:
    "- net:\n      type": "net:\n    type"

unknown-key:
  summary: A section or a definition has a key that it cannot have
  why: >-
    The engine refuses a key that it does not know in a template, an environment or a definition.
    The usual causes are a misspelling, and a property that is not under `properties`.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        net:
          type: OS::Neutron::Net
          name: private
  replace:
    "    name: private": "    properties:\n      name: private"

bad-name:
  summary: A name is not allowed, or is taken
  why: >-
    Heat refuses a `/` in a resource's name, and AWS anything but letters and digits. Where `Ref`
    can mean either, a parameter and a resource cannot share a name. Two AWS exports cannot share
    one.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        web/net:
          type: OS::Neutron::Net
  replace:
    "web/net": "web_net"

bad-parameter:
  summary: A parameter's declaration is faulty
  why: >-
    A parameter needs one of the engine's types, and constraints that suit that type. HOT's types
    are `string`, `number`, `boolean`, `json` and `comma_delimited_list`.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      parameters:
        count: {type: integer}
  replace:
    "integer": "number"

bad-environment:
  summary: An environment file is faulty
  why: >-
    Each section of an environment has a fixed form, and values that are merged must suit their
    merge strategy. Heat also refuses a section that is present but empty.
  check: main.yaml -e env.yaml
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        net:
          type: OS::Neutron::Net
    env.yaml: |
      parameter_defaults:
  replace:
    "parameter_defaults:\n": "parameter_defaults: {}\n"

bad-condition:
  summary: A condition is not true or false, or uses what it may not
  why: >-
    Conditions are decided before any resource exists. Each must give true or false, from parameters
    and the condition functions alone.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      parameters:
        tier: {type: string, default: prod}
      conditions:
        is_prod: {get_param: tier}
      resources:
        net:
          type: OS::Neutron::Net
          condition: is_prod
  replace:
    "{get_param: tier}": "{equals: [{get_param: tier}, prod]}"

removed-function:
  summary: A function is not in the template's version any more
  why: >-
    Early versions of HOT took CloudFormation's functions. Later versions refuse them, and have
    their own.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      outputs:
        result:
          value: {"Fn::Join": ["-", [web, "1"]]}
  replace:
    "\"Fn::Join\"": "list_join"

unknown-parameter:
  summary: A parameter is read or given, but not declared
  why: >-
    A template can read only the parameters that it declares. A value under `parameters`, or on the
    command line, must be for a parameter of the root template. Values for nested templates go under
    `parameter_defaults`.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      parameters:
        net_name: {type: string}
      resources:
        net:
          type: OS::Neutron::Net
          properties:
            name: {get_param: net_nmae}
  replace:
    "net_nmae": "net_name"

unknown-resource:
  summary: A reference names no resource
  why: >-
    References and `depends_on` reach only the resources of the same template. Pass anything else in
    as a parameter, or out of a nested template as an output.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        net:
          type: OS::Neutron::Net
      outputs:
        id:
          value: {get_resource: network}
  replace:
    "resource: network": "resource: net"

unknown-attribute:
  summary: A resource has no such attribute
  why: >-
    A resource's type fixes its attributes, and a nested template's attributes are its outputs.
    `heatc types NAME` lists them.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        net:
          type: OS::Neutron::Net
      outputs:
        subnets:
          value: {get_attr: [net, subnet]}
  replace:
    "subnet]": "subnets]"

unknown-condition:
  summary: A condition is used, but not defined
  why: >-
    A condition's name must be defined in the same template. Nested templates do not inherit
    conditions.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      parameters:
        wanted: {type: boolean}
      conditions:
        make_net: {get_param: wanted}
      resources:
        net:
          type: OS::Neutron::Net
          condition: create_net
  replace:
    "create_net": "make_net"

unknown-type:
  summary: A resource type does not exist
  why: >-
    A type must be built in, be a template's file, or be mapped by an environment. For a cloud's own
    plug-ins, give their schemas with `--types`, or accept them unchecked with `--allow-type`.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        net:
          type: OS::Neutron::Network
  replace:
    "::Network": "::Net"

unknown-property:
  summary: A resource is given a property that its type lacks
  why: >-
    The engine refuses a property that the type does not have. A nested template's properties are
    its parameters. `heatc types NAME` lists a type's properties.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        net:
          type: OS::Neutron::Net
          properties:
            label: private
  replace:
    "label": "name"

unknown-export:
  summary: An import matches no export of the stacks checked with it
  why: >-
    When several AWS stacks are checked together, each `Fn::ImportValue` is looked for among their
    exports. It is a warning, since a stack elsewhere may export the name.
  check: main.yaml shared.yaml
  files:
    main.yaml: |
      AWSTemplateFormatVersion: "2010-09-09"
      Resources:
        Queue:
          Type: AWS::SQS::Queue
          Properties:
            QueueName: !ImportValue shared-topic-nmae
    shared.yaml: |
      AWSTemplateFormatVersion: "2010-09-09"
      Resources:
        Topic:
          Type: AWS::SNS::Topic
      Outputs:
        Name:
          Value: !GetAtt Topic.TopicName
          Export: {Name: shared-topic-name}
  replace:
    "nmae": "name"

disabled-resource:
  summary: A reference leads to a resource that its condition switches off
  why: >-
    A resource whose condition is false does not exist. Whatever refers to it must stand under the
    same condition, or a stronger one.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      parameters:
        wanted: {type: boolean, default: false}
      conditions:
        make_net: {get_param: wanted}
      resources:
        net:
          type: OS::Neutron::Net
          condition: make_net
        port:
          type: OS::Neutron::Port
          properties:
            network: {get_resource: net}
  replace:
    "::Port\n": "::Port\n    condition: make_net\n"

missing-parameter:
  summary: A parameter has no value and no default
  why: >-
    A nested template's parameter needs a property, an entry of `parameter_defaults`, or a default.
    A root parameter with no value is an input of the plan, and a fault only with
    `--require-parameters`.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        private:
          type: net.yaml
    net.yaml: |
      heat_template_version: 2021-04-16
      parameters:
        name: {type: string}
      resources:
        net:
          type: OS::Neutron::Net
          properties:
            name: {get_param: name}
  replace:
    "type: net.yaml\n": "type: net.yaml\n    properties: {name: private}\n"

missing-property:
  summary: A required property is not given
  why: >-
    The type cannot be created without this property. `heatc types NAME` marks those that are
    required.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        port:
          type: OS::Neutron::Port
          properties:
            name: web
  replace:
    "name: web\n": "name: web\n      network: private\n"

missing-key:
  summary: A lookup that must succeed finds nothing
  why: >-
    `Fn::FindInMap` fails the stack when its mapping lacks a key, and so does AWS's `Fn::Select`
    past the end of its list. HOT's paths give an empty value instead, which is `empty-lookup`.
  files:
    main.yaml: |
      AWSTemplateFormatVersion: "2010-09-09"
      Mappings:
        Tiers:
          prod: {Delay: 5}
      Resources:
        Queue:
          Type: AWS::SQS::Queue
          Properties:
            DelaySeconds: !FindInMap [Tiers, production, Delay]
  replace:
    "production": "prod"

missing-reference:
  summary: A resource is named where it must be referred to
  why: >-
    A bare name is only a string: it makes no dependency, and is not the resource's id. Heat
    validates a scaling group that names its launch configuration so, and then crashes while
    creating it.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        config:
          type: AWS::AutoScaling::LaunchConfiguration
          properties: {ImageId: fedora, InstanceType: m1.small}
        group:
          type: OS::Heat::InstanceGroup
          properties:
            AvailabilityZones: [nova]
            Size: 2
            LaunchConfigurationName: config
  replace:
    "Name: config": "Name: {get_resource: config}"

type-mismatch:
  summary: A value has a type that cannot be used here
  why: >-
    heatc knows the type of most values before they exist, attributes included, and converts them as
    the engine does. Heat finds many of these faults only halfway through a create.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        port:
          type: OS::Neutron::Port
          properties:
            network: private
      outputs:
        addresses:
          value: {str_split: [",", {get_attr: [port, fixed_ips]}]}
  replace:
    "{str_split: [\",\", {get_attr: [port, fixed_ips]}]}": "{get_attr: [port, fixed_ips, 0, ip_address]}"

constraint:
  summary: A value breaks a constraint
  why: >-
    Parameters and properties can limit a value's range, length, pattern or format, or list the
    values that are allowed. A parameter's default must keep to its constraints too.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        subnet:
          type: OS::Neutron::Subnet
          properties:
            network: private
            cidr: 10.0.0.0/33
  replace:
    "/33": "/24"

wrong-kind:
  summary: An id of one kind is given where another is wanted
  why: >-
    To the engine every id is a string, so only the cloud refuses a subnet's id as a network, or a
    role's name as its ARN. heatc follows each id's kind through parameters and nested stacks.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        subnet:
          type: OS::Neutron::Subnet
          properties:
            network: private
            cidr: 10.0.0.0/24
        port:
          type: OS::Neutron::Port
          properties:
            network: {get_resource: subnet}
  replace:
    "{get_resource: subnet}": "{get_attr: [subnet, network_id]}"

resource-rule:
  summary: Properties break a rule of their type
  why: >-
    Some types have rules between properties, such as one of two but not both. A rule that depends
    on how the cloud is set up is a warning.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        link:
          type: OS::Neutron::RouterInterface
          properties:
            router: main
            subnet: private
            port: gateway
  replace:
    "      port: gateway\n": ""

failed-rule:
  summary: The parameters break one of the template's `Rules`
  why: >-
    CloudFormation checks a template's `Rules` against the parameters' values before it creates
    anything.
  check: main.yaml -P Tier=prod
  files:
    main.yaml: |
      AWSTemplateFormatVersion: "2010-09-09"
      Parameters:
        Tier: {Type: String}
      Rules:
        NotProd:
          Assertions:
            - Assert: !Not [!Equals [!Ref Tier, prod]]
      Resources:
        Queue:
          Type: AWS::SQS::Queue
  then: main.yaml -P Tier=test

bad-argument:
  summary: A function cannot work with its arguments
  why: >-
    The arguments have the wrong form or number, or a value on which the function fails, such as an
    index that is out of range.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      outputs:
        result:
          value: {str_split: [",", "a,b", 2]}
  replace:
    "\", 2]": "\", 1]"

late-value:
  summary: A value is needed before the resource that gives it exists
  why: >-
    Some values are needed before any resource is created, such as a condition, or the name of an
    export or an import. They can come from parameters, but not from other resources.
  files:
    main.yaml: |
      AWSTemplateFormatVersion: "2010-09-09"
      Resources:
        Queue:
          Type: AWS::SQS::Queue
      Outputs:
        Url:
          Value: !Ref Queue
          Export:
            Name: !Sub ${Queue.QueueName}-url
  replace:
    "Queue.QueueName": "AWS::StackName"

dynamic-reference:
  summary: A dynamic reference is malformed, or cannot stand here
  why: >-
    CloudFormation replaces `{{resolve:...}}` with a stored value during the deploy. Each service
    has its own form, and `ssm-secure` works only in a few password properties.
  files:
    main.yaml: |
      AWSTemplateFormatVersion: "2010-09-09"
      Resources:
        Queue:
          Type: AWS::SQS::Queue
          Properties:
            QueueName: "{{resolve:ssm-secure:/app/queue}}"
  replace:
    "ssm-secure": "ssm"

yaql-syntax:
  summary: A yaql expression does not parse
  why: >-
    Heat parses a literal expression when it validates the template, and a computed one when it
    evaluates it.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      outputs:
        result:
          value:
            yaql:
              expression: $.data.where($ > 1
              data: [1, 2, 3]
  replace:
    "> 1": "> 1)"

yaql-function:
  summary: A yaql expression calls a function that does not exist
  why: >-
    yaql looks a function up only when it is called, so Heat finds this during the create. yaql 3
    removed `format` for strings, which older templates use.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      outputs:
        result:
          value:
            yaql:
              expression: "'node-{0}'.format($.data)"
              data: 1
  replace:
    "'node-{0}'.format($.data)": "concat('node-', str($.data))"

yaql-failure:
  summary: A yaql expression fails on its data
  why: >-
    The expression parses, but cannot be evaluated on this data, or on any data of this type. A
    missing key and an index out of range are failures in yaql, not nulls.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      outputs:
        result:
          value:
            yaql:
              expression: $.data.port
              data: {host: db}
  replace:
    "$.data.port": "$.data.get('port', 3306)"

cycle:
  summary: Resources, conditions or mappings depend on each other
  why: >-
    No member of a cycle can go first. References, `depends_on` and Heat's implicit dependencies all
    count. `heatc graph` shows why each resource waits.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        net:
          type: OS::Neutron::Net
          depends_on: port
        port:
          type: OS::Neutron::Port
          properties:
            network: {get_resource: net}
  replace:
    "    depends_on: port\n": ""

recursive-template:
  summary: A template holds itself
  why: >-
    Heat's client follows every file that is named, whatever the conditions say, so a template that
    names itself overflows its stack.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        inner:
          type: main.yaml
    net.yaml: |
      heat_template_version: 2021-04-16
      resources:
        net:
          type: OS::Neutron::Net
  replace:
    "type: main.yaml": "type: net.yaml"

facade-mismatch:
  summary: A template cannot stand in for the type that it replaces
  why: >-
    A template that is mapped over an existing type must take that type's required properties, and
    give its attributes as outputs.
  check: main.yaml -e env.yaml
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        key:
          type: OS::Heat::RandomString
    env.yaml: |
      resource_registry:
        OS::Heat::RandomString: fixed.yaml
    fixed.yaml: |
      heat_template_version: 2021-04-16
      outputs:
        text:
          value: not-random
  replace:
    "  text:": "  value:"

transform:
  summary: A transform is missing, or cannot expand the template
  why: >-
    `Fn::ForEach`, `Fn::Length` and `Fn::ToJsonString` need the `AWS::LanguageExtensions` transform,
    and `AWS::Serverless` types need SAM's. A transform also refuses input of the wrong form.
  files:
    main.yaml: |
      AWSTemplateFormatVersion: "2010-09-09"
      Resources:
        Queue:
          Type: AWS::SQS::Queue
          Properties:
            DelaySeconds: {"Fn::Length": [a, b]}
  replace:
    "Resources:": "Transform: AWS::LanguageExtensions\nResources:"

cloud-limit:
  summary: The stack passes a limit that Heat has by default
  why: >-
    Heat limits a template's size, the depth of nesting, the number of resources and the work of
    `yaql`. Operators can raise each, so this is a warning. Give your cloud's values under
    `[cloud]`.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        keys:
          type: OS::Heat::ResourceGroup
          properties:
            count: 1200
            resource_def: {type: OS::Heat::RandomString}
  add:
    heatc.toml: |
      [cloud]
      max_resources_per_stack = 5000

heat-precheck:
  summary: Heat's own precheck refuses a sound template
  why: >-
    Before it creates anything, Heat evaluates properties with null for every attribute. Some
    functions fail on that null, although the real value would do. Compute the value where the
    precheck does not look, or with a function that takes null.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        base:
          type: OS::Heat::Value
          properties:
            value: {tier: web}
        merged:
          type: OS::Heat::Value
          properties:
            value:
              yaql:
                expression: $.data.tier
                data: {get_attr: [base, value]}
  replace:
    "$.data.tier": "coalesce($.data, {}).get('tier')"

not-checked:
  summary: A part of the stack could not be checked
  why: >-
    heatc opens no connection and runs no macro. It says so where a file is at a URL, or where a
    type or a macro is beyond it. This is a warning for a check, and an error where a plan needs the
    content. Places with one cause share one warning.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        private:
          type: https://example.org/heat/net.yaml
    vendor/net.yaml: |
      heat_template_version: 2021-04-16
      resources:
        net:
          type: OS::Neutron::Net
  then: main.yaml --map-url https://example.org/heat/=vendor

assumed-target:
  summary: A CloudFormation template could be for Heat or for AWS
  why: >-
    Both engines read this format, with different types and rules, and nothing in the template tells
    which is meant. Say so with `--target`, or with `target` in the configuration.
  files:
    main.yaml: |
      AWSTemplateFormatVersion: "2010-09-09"
      Resources:
        Bucket:
          Type: AWS::S3::Bucket
  then: main.yaml --target aws

empty-lookup:
  summary: A path finds nothing, and gives an empty value
  why: >-
    When a path in `get_param` or `get_attr` finds nothing, Heat carries on with an empty string or
    null. The stack deploys, with a value missing.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      parameters:
        ports: {type: json, default: {http: 80, https: 443}}
      outputs:
        result:
          value: {get_param: [ports, htps]}
  replace:
    "htps": "https"

plain-data:
  summary: What looks like a function is plain data
  why: >-
    A map is a function only if it has one key, and that key is a function of the template's
    version. Otherwise Heat passes the map on as it is.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      parameters:
        name: {type: string}
      outputs:
        result:
          value: {get_parm: name}
  replace:
    "get_parm": "get_param"

duplicate-key:
  summary: A key is written twice in one map
  why: >-
    The later value replaces the earlier one without a word, even if that is a whole resource.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        net:
          type: OS::Neutron::Net
        net:
          type: OS::Neutron::Router
  replace:
    "  net:\n    type: OS::Neutron::Router": "  router:\n    type: OS::Neutron::Router"

unused-replacement:
  summary: A key of `str_replace` matches nothing
  why: >-
    The key is not in the text, which has a placeholder that the key seems to be meant for. That
    placeholder is deployed as it is.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      outputs:
        result:
          value:
            str_replace:
              template: connect to $db_host
              params: {$dbhost: db.example.org}
  replace:
    "$dbhost": "$db_host"

partial-replacement:
  summary: A key of `str_replace` matches only a part of a name
  why: >-
    `str_replace` replaces text wherever it occurs. Used to look a name up, it gives a mangled name
    when one key is a part of that name.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      parameters:
        network: {type: string, default: StorageMgmt}
        addresses: {type: json, default: {Storage: 10.0.1.5}}
      outputs:
        result:
          value:
            str_replace:
              template: {get_param: network}
              params: {get_param: addresses}
  replace:
    "10.0.1.5": "10.0.1.5, StorageMgmt: 10.0.2.5"

misspelt-setting:
  summary: An environment sets a name that nothing has
  why: >-
    Heat drops an entry of `parameter_defaults` or of the registry that nothing uses. Shared
    environments have many of those, so only a near miss of a real name is reported.
  check: main.yaml -e env.yaml
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      parameters:
        net_name: {type: string, default: private}
      resources:
        net:
          type: OS::Neutron::Net
          properties:
            name: {get_param: net_name}
    env.yaml: |
      parameter_defaults:
        net_nmae: backend
  replace:
    "net_nmae": "net_name"

shadowed-mapping:
  summary: A wildcard hides an exact mapping
  why: >-
    Heat tries the registry's entries in the order of their names, and `*` sorts before letters. So
    a wildcard wins over an exact entry that it matches.
  check: main.yaml -e env.yaml
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        net:
          type: Site::Net
    env.yaml: |
      resource_registry:
        Site::*: OS::Heat::None
        Site::Net: OS::Neutron::Net
  replace:
    "Site::*": "Site::Optional::*"

overridden-parameter:
  summary: An environment overrides a value from the command line
  why: >-
    Heat merges environment files after the command line's values, so an entry under `parameters`
    beats `-P`. An entry under `parameter_defaults` does not.
  check: main.yaml -e env.yaml -P name=backend
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      parameters:
        name: {type: string}
      resources:
        net:
          type: OS::Neutron::Net
          properties:
            name: {get_param: name}
    env.yaml: |
      parameters:
        name: private
  replace:
    "parameters:\n  name: private": "parameter_defaults:\n  name: private"

never-equal:
  summary: A comparison can never be true
  why: >-
    `equals` does not convert: a string is never equal to a number or a boolean. Nor can a parameter
    equal a value that its constraints do not allow.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      parameters:
        workers: {type: string, default: "0"}
      conditions:
        idle: {equals: [{get_param: workers}, 0]}
      resources:
        net:
          type: OS::Neutron::Net
          condition: idle
  replace:
    ", 0]": ", \"0\"]"

yaml-surprise:
  summary: YAML reads a bare word as something else
  why: >-
    YAML 1.1 reads `yes` and `off` as booleans, `0755` as octal, `22:22` in base 60 and `1.10` as
    1.1. Where a string is wanted, the engine turns that value back into different text.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      parameters:
        mode: {type: string, default: 0755}
  replace:
    "0755": "\"0755\""

lossy-argument:
  summary: A value changes on its way into a nested template
  why: >-
    Heat passes a list to a `comma_delimited_list` as text, which splits items at commas and
    flattens maps. A null arrives as an empty value, not as the parameter's default.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        inner:
          type: inner.yaml
          properties:
            names: ["Doe, J", "Roe, R"]
    inner.yaml: |
      heat_template_version: 2021-04-16
      parameters:
        names: {type: comma_delimited_list}
      outputs:
        result:
          value: {get_param: names}
  replace:
    "comma_delimited_list": "json"

secret-output:
  summary: An output shows a hidden parameter
  why: >-
    `hidden` and `NoEcho` mask a parameter only in the list of parameters. Anyone who can read the
    stack can read its outputs.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      parameters:
        password: {type: string, hidden: true}
      outputs:
        result:
          value: {list_join: [":", [admin, {get_param: password}]]}
  replace:
    "{list_join: [\":\", [admin, {get_param: password}]]}": "admin"

deprecated-type:
  summary: A resource type is deprecated or retired
  why: >-
    A deprecated type may go in a later release. A retired type is worse: Heat accepts it and
    creates nothing.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        address:
          type: OS::Nova::FloatingIP
          properties:
            pool: public
  replace:
    "OS::Nova": "OS::Neutron"
    "pool:": "floating_network:"

unused-suppression:
  summary: A suppression ignores nothing
  why: >-
    A suppression that outlives its finding would hide the next one. It is reported only when every
    stack that uses its file has been checked, or when it names no real code.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        net:
          type: OS::Neutron::Net
          properties:
            name: "0755"  # heatc: ignore[yaml-surprise]
  replace:
    "  # heatc: ignore[yaml-surprise]": ""

deprecated-property:
  summary: A property is deprecated
  why: >-
    Heat still takes the property, and mostly translates it to its successor.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        port:
          type: OS::Neutron::Port
          properties:
            network_id: private
    heatc.toml: |
      [severity]
      deprecated-property = "warning"
  replace:
    "network_id": "network"

spare-replacement:
  summary: A key of `str_replace` matches nothing, and nothing resembles it
  why: >-
    The key does no harm. Templates often give one set of keys to several scripts, so this is seldom
    a mistake.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      outputs:
        result:
          value:
            str_replace:
              template: $user@$host:$port
              params: {$user: app, $host: db, $port: "3306", $zone: nova}
    heatc.toml: |
      [severity]
      spare-replacement = "warning"
  replace:
    ", $zone: nova": ""

unused-parameter:
  summary: Nothing reads a parameter
  why: >-
    The parameter may be left over, or a value may be written out where it was meant to be read.
    Templates that share an interface often have such parameters on purpose.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      parameters:
        name: {type: string}
      resources:
        net:
          type: OS::Neutron::Net
          properties:
            name: private
    heatc.toml: |
      [severity]
      unused-parameter = "warning"
  replace:
    "name: private": "name: {get_param: name}"

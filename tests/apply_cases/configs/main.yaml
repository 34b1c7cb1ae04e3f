heat_template_version: 2021-04-16
parameters:
  greeting: {type: string}
  password: {type: string, hidden: true}
resources:
  token: {type: OS::Heat::RandomString}
  pin:
    type: OS::Heat::RandomString
    properties:
      length: 12
      character_classes: [{class: digits, min: 6}]
      character_sequences: [{sequence: xy, min: 6}]
  hex: {type: OS::Heat::RandomString, properties: {length: 20, sequence: octdigits}}
  number: {type: OS::Heat::Value, properties: {type: number, value: "12"}}
  words: {type: OS::Heat::Value, properties: {type: comma_delimited_list, value: [a, b]}}
  nothing: {type: OS::Heat::None, properties: {anything: 1}}
  script:
    type: OS::Heat::SoftwareConfig
    properties:
      group: script
      options: {a: 1}
      inputs: [{name: first, default: one}]
      outputs: [{name: result}]
      config:
        list_join: [" ", ["#!/bin/sh\necho", get_param: greeting, get_attr: [token, value]]]
  settings:
    type: OS::Heat::CloudConfig
    properties:
      cloud_config:
        password: {get_param: password}
        packages: [git, café]
        write_files: [{path: /etc/motd, content: "two\nlines\n"}]
  inner:
    type: OS::Heat::MultipartMime
    properties: {parts: [{config: "#include\nfile:///etc/more\n", subtype: x-include-url}]}
  parts:
    type: OS::Heat::MultipartMime
    properties:
      parts:
        - {config: {get_resource: script}, filename: start.sh}
        - {config: {get_resource: settings}}
        - {config: {get_resource: inner}, type: multipart}
  server:
    type: OS::Nova::Server
    properties:
      image: cirros
      flavor: m1.tiny
      networks: [{allocate_network: none}]
      user_data_format: RAW
      user_data: {get_resource: parts}
outputs:
  token: {value: {get_attr: [token, value]}}
  pin: {value: {get_resource: pin}}
  hex: {value: {get_attr: [hex, value]}}
  values: {value: [get_attr: [number, value], get_attr: [words, value], get_resource: number]}
  nothing: {value: [get_attr: [nothing, anything]]}
  script: {value: [get_resource: script, get_attr: [script, config]]}
  settings: {value: {get_attr: [settings, config]}}
  parts: {value: {get_attr: [parts, config]}}

heat_template_version: 2021-04-16
parameters:
  token: {type: string}
resources:
  # 27,000 bytes: one fits, and two do not.
  script:
    type: OS::Heat::Value
    properties:
      value:
        str_replace:
          template: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
          params:
            a:
              str_replace:
                template: bbbbbbbbbbbbbbbbbbbbbbbbbbbbbb
                params: {b: cccccccccccccccccccccccccccccc}
  config:
    type: OS::Heat::SoftwareConfig
    properties:
      config: {list_join: ["", [{get_attr: [script, value]}, {get_param: token}]]}
  cloud_config:
    type: OS::Heat::CloudConfig
    properties:
      cloud_config:
        runcmd: [{get_attr: [script, value]}, {get_param: token}]
  both:
    type: OS::Heat::MultipartMime
    properties:
      parts:
        - config: {get_resource: config}
        - config: {get_resource: cloud_config}
  fits:
    type: OS::Nova::Server
    properties:
      <<: &server
        image: cirros
        flavor: m1.tiny
        networks: [{network: private}]
      user_data_format: SOFTWARE_CONFIG
      user_data: {get_resource: config}
  two_parts:
    type: OS::Nova::Server
    properties:
      <<: *server
      user_data_format: SOFTWARE_CONFIG
      user_data: {get_resource: both}  # error: server-user-data-too-big
  replaced:
    type: OS::Nova::Server
    properties:
      <<: *server
      user_data:  # error: server-user-data-too-big
        str_replace:
          template: SCRIPT TOKEN SCRIPT
          params: {SCRIPT: {get_attr: [script, value]}, TOKEN: {get_param: token}}
  replaced_away:
    type: OS::Nova::Server
    properties:
      <<: *server
      user_data:
        str_replace:
          template: {list_join: ["", [{get_attr: [script, value]}, {get_attr: [script, value]}]]}
          params: {cccccccccc: {get_param: token}}
  wrapped_with_an_accent:
    type: OS::Nova::Server
    properties:
      <<: *server
      user_data_format: HEAT_CFNTOOLS
      user_data:  # error: server-user-data-too-big
        list_join:
          - ""
          - - é
            - {get_attr: [script, value]}
            - {str_replace: {template: {get_attr: [script, value]}, params: {ccccc: d}}}
            - {get_param: token}

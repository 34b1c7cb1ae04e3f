heat_template_version: 2021-04-16
parameters:
  raw: {type: boolean}
  user: {type: string}
  host: {type: string}
conditions:
  is_raw: {get_param: raw}
resources:
  boot:
    type: OS::Heat::SoftwareConfig
    properties:
      config:
        str_replace:
          template: |
            if __name__ == "__main__": run("__user__", "__host__")
            sed s/__own__/1/
            listen __port__  # warning: unreplaced-placeholder
          params:
            __user__: {get_param: user}
            __host__: {get_param: user}  # warning: copied-replacement
  forgotten:  # warning: unused-config
    type: OS::Heat::SoftwareConfig
    properties:
      config:
        str_replace:
          template: |
            USERNAME=root
            echo ${USERNAME} $HOME
          params: {$UserName: app}
  servers:
    type: OS::Heat::ResourceGroup
    properties:
      count: 2
      resource_def:
        type: server.yaml
        properties:
          config: {get_resource: boot}
          format: {if: [is_raw, RAW, HEAT_CFNTOOLS]}
  single:
    type: server.yaml
    properties: {config: echo, format: RAW}
  handle:  # warning: unused-wait-handle
    type: OS::Heat::WaitConditionHandle
  wait:
    type: OS::Heat::WaitCondition
    properties: {handle: {get_resource: handle}, timeout: 60}
outputs:
  inner:
    Description: A root template may have this key  # warning: unknown-key
    value: {get_attr: [single, resource.read_by_parent]}
  misspelt:
    value:
      str_replace:
        template: __adress__
        params: {__address__: here}  # warning: unused-replacement
  in_two_steps:
    value:
      str_replace:
        template:
          str_replace: {template: __first__ __second__, params: {__first__: a}}
        params: {__second__: b}

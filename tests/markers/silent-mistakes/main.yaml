heat_template_version: 2021-04-16
parameters:
  count: {type: number, default: 1}
  mode: {type: string, default: 0755}  # warning: yaml-surprise
  password: {type: string, hidden: true}
  labels: {type: json, default: {tier: web}}
conditions:
  single: {equals: [{get_param: count}, '1']}  # warning: never-equal
resources:
  old: {type: OS::Heat::HARestarter}  # warning: deprecated-type
outputs:
  leak: {value: {list_join: [':', [root, {get_param: password}]]}}  # warning: secret-output
  digest: {value: {digest: [sha256, {get_param: password}]}}
  misspelt: {value: {get_parm: count}}  # warning: plain-data
  missed: {value: {get_param: [labels, teir]}}  # warning: empty-lookup
  ordinary_keys: {value: {filter: all, if: x, contains: y}}
  twice:
    value: 1
    value: 2  # warning: duplicate-key
  unreplaced:
    value:
      str_replace:
        template: echo ${HOST}
        params: {$HOST: web}  # warning: unused-replacement

resource_registry:
  Site::Net: OS::Neutron::Net
  Site::Nett: OS::Heat::None  # warning: misspelt-setting
  Site::A: Site::B  # error: cycle
  Site::B: Site::A
  OS::Heat::Value: value.yaml
parameter_defaults:
  Sise: 2  # warning: misspelt-setting

resource_registry:
  My::Link: link.yaml

resource_registry: {Site::Unused: unused.yaml}

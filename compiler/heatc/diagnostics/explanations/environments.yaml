unset-parameter:
  summary: A template's environment gives no value to a required parameter
  why: >-
    Heat refuses to create a stack while a parameter has neither a value nor a default. This is a
    warning, since the value may come from the command line; if it always does, put
    `# heatc: ignore[unset-parameter]` on the parameter. It is given only for an environment that
    heatc has paired with the template itself, and for a hidden parameter only if that file sets
    another hidden one.
  check: .
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      parameters:
        name: {type: string}
        size: {type: number}
      resources:
        disk:
          type: OS::Cinder::Volume
          properties:
            name: {get_param: name}
            size: {get_param: size}
    main-env.yaml: |
      parameters:
        name: data
  replace:
    "  name: data\n": "  name: data\n  size: 10\n"

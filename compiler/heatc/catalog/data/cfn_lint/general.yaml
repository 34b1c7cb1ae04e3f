# The template as a whole, what holds for every type, API Gateway, schedules, state machines and
# pipelines. Of cfn-lint's warnings, only those that a suppression can carry over are here.

E0000: {codes: [syntax, duplicate-key], note: "A key that is written twice is a warning, as CloudFormation takes the later one"}
E0001: {codes: [transform]}
E0002: {none: "It reports a crash of one of cfn-lint's own rules"}
E0003: {none: "It is about cfn-lint's configuration. A fault in `heatc.toml` stops heatc with status 2"}
E0100: {codes: [bad-environment]}
E0200: {codes: [bad-environment]}
E1001: {codes: [bad-structure, bad-version, unknown-key]}
E1002: {codes: [cloud-limit]}
E1003: {codes: [cloud-limit]}
E1004: {codes: [bad-structure]}
E1005: {codes: [transform, unknown-key]}
E1010: {codes: [unknown-attribute, unknown-resource, bad-argument, type-mismatch]}
E1011: {codes: [missing-key, bad-argument, late-value], note: "A key that `Fn::Sub`, `Fn::Join`, `Fn::Select` or `Fn::If` computes is evaluated, and not refused"}
E1015: {codes: [bad-argument, type-mismatch]}
E1016: {codes: [late-value, type-mismatch]}
E1017: {codes: [missing-key, bad-argument, type-mismatch]}
E1018: {codes: [bad-argument, type-mismatch, dynamic-reference]}
E1019: {codes: [unknown-parameter, unknown-resource, unknown-attribute, bad-argument, type-mismatch]}
E1020: {codes: [unknown-parameter, bad-argument, type-mismatch]}
E1021: {codes: [type-mismatch]}
E1022: {codes: [bad-argument, type-mismatch]}
E1024: {codes: [bad-argument, type-mismatch]}
E1027: {codes: [dynamic-reference]}
E1028: {codes: [unknown-condition, bad-condition, bad-argument]}
E1029: {codes: [forgotten-sub], note: "A warning, as the text may be meant as it is"}
E1030: {codes: [transform, type-mismatch]}
E1031: {codes: [transform]}
E1032: {codes: [transform]}
E1033: {codes: [bad-argument]}
E1040: {codes: [wrong-kind]}
E1041: {codes: [wrong-kind]}
E1050: {codes: [dynamic-reference]}
E1051: {codes: [dynamic-reference]}
E1052: {none: "cfn-lint never runs it. Where it would apply, CloudFormation leaves the reference as text"}
E1101: {none: "It only runs other rules of cfn-lint, each of which has its own row"}
E1700: {codes: [bad-structure]}
E1701: {codes: [bad-condition]}
E1702: {codes: [bad-condition]}
E2001: {codes: [bad-parameter, bad-structure, bad-name, unknown-key], note: "A constraint that does not apply to the parameter's type is a warning"}
E2002: {codes: [bad-parameter]}
E2003: {codes: [bad-name]}
E2010: {codes: [cloud-limit]}
E2011: {codes: [bad-name]}
E2015: {codes: [constraint]}
E2900: {codes: [unknown-parameter, missing-parameter, constraint]}
E3001: {codes: [bad-structure, bad-name, unknown-key]}
E3002: {codes: [unknown-property, item-twice]}
E3003: {codes: [missing-property]}
E3004: {codes: [cycle]}
E3005: {codes: [unknown-resource, depends-on-disabled]}
E3006: {codes: [unknown-type, type-not-in-region], note: "Another party's type gives `not-checked`, as an account's registry may have it"}
E3007: {codes: [bad-name]}
E3008: {codes: [dynamodb-keys]}
E3009: {codes: [faulty-init], note: "A warning, as CloudFormation does not read it"}
E3010: {codes: [cloud-limit]}
E3011: {codes: [bad-name]}
E3012: {codes: [type-mismatch]}
E3014: {codes: [missing-property, resource-rule]}
E3015: {codes: [unknown-condition]}
E3016: {codes: [policy-not-supported, policy-unknown-property, policy-type-mismatch, policy-constraint], note: "Warnings, as AWS does not say what it makes of them"}
E3017: {codes: [missing-property], note: "Of alternatives that differ in more than a required key, the catalog takes what any of them takes"}
E3018: {codes: [missing-property, resource-rule], note: "As for E3017"}
E3019: {codes: [physical-name-twice]}
E3020: {codes: [resource-rule]}
E3021: {codes: [resource-rule]}
E3024: {codes: [tag-key-twice, tag-not-allowed]}
E3027: {codes: [bad-schedule]}
E3028: {codes: [bad-structure]}
E3030: {codes: [constraint, name-not-listed], note: "A runtime, a size, a version or a region that a list lacks is a warning"}
E3031: {codes: [constraint, security-group-text]}
E3032: {codes: [constraint]}
E3033: {codes: [constraint]}
E3034: {codes: [constraint]}
E3035: {codes: [bad-structure, no-snapshots]}
E3036: {codes: [bad-structure, no-snapshots]}
E3037: {codes: [item-twice]}
E3038: {codes: [transform]}
E3040: {codes: [attribute-as-property]}
E3043: {codes: [unknown-property, missing-parameter]}
E3055: {codes: [policy-unknown-property, policy-type-mismatch, policy-constraint], note: "As for E3016"}
E3058: {codes: [missing-property]}
E3065: {codes: [too-many-different-items]}
E3066: {codes: [unknown-key]}
E3601: {codes: [bad-state, bad-transition]}
E3660: {codes: [api-without-name]}
E3698: {codes: [part-of-another-api]}
E3699: {codes: [part-of-another-api]}
E3700: {codes: [source-action-misplaced]}
E3701: {codes: [artifact-not-produced, artifact-twice]}
E3702: {codes: [artifact-count]}
E3703: {codes: [action-configuration], note: "A warning, as it may fail only when the pipeline runs"}
E3708: {codes: [authorizer-of-another-type]}
E3718: {codes: [authorizer-caches-too-long]}
E3723: {codes: [method-setting-path]}
E3724: {codes: [transform, unknown-key]}
E4001: {codes: [unknown-key, bad-structure], note: "Warnings, as only the console reads it"}
E4002: {codes: [bad-structure]}
E5001: {codes: [not-for-a-module]}
E6001: {codes: [unknown-key, bad-name, cloud-limit]}
E6002: {codes: [bad-structure]}
E6003: {codes: [bad-structure]}
E6005: {codes: [unknown-condition]}
E6010: {codes: [cloud-limit]}
E6011: {codes: [bad-name]}
E6101: {codes: [type-mismatch]}
E6102: {codes: [type-mismatch, late-value]}
E6103: {codes: [exported-twice]}
E7001: {codes: [bad-name, bad-structure, yaml-surprise]}
E7002: {codes: [bad-name]}
E7010: {codes: [cloud-limit]}
E8001: {codes: [bad-condition, bad-structure, yaml-surprise]}
E8002: {codes: [unknown-condition]}
E8003: {codes: [bad-condition, bad-argument, late-value]}
E8004: {codes: [bad-condition, bad-argument]}
E8005: {codes: [bad-condition, bad-argument]}
E8006: {codes: [bad-condition, bad-argument]}
E8007: {codes: [unknown-condition, bad-condition]}

W1001: {codes: [disabled-resource]}
W1019: {codes: [spare-replacement]}
W1030: {codes: [constraint, type-mismatch]}
W1031: {codes: [constraint]}
W1053: {codes: [dynamic-reference]}
W1100: {codes: [yaml-surprise]}
W1101: {codes: [yaml-surprise]}
W2001: {codes: [unused-parameter]}
W2002: {codes: [bad-parameter]}
W2010: {codes: [secret-output]}
W2030: {codes: [constraint]}
W2031: {codes: [constraint]}
W3034: {codes: [constraint]}
W8003: {codes: [never-equal]}

# Policy documents, and the forms of ids.
E1103: {codes: [malformed-id, constraint]}
E1150: {codes: [malformed-id, constraint]}
E1151: {codes: [malformed-id, constraint]}
E1152: {codes: [malformed-id, constraint]}
E1153: {codes: [malformed-id, constraint]}
E1154: {codes: [malformed-id, constraint]}
E1155: {codes: [malformed-id, constraint]}
E1156: {codes: [malformed-id, constraint]}
E1157: {codes: [malformed-id, constraint]}
E1158: {codes: [malformed-id, constraint]}
E1159: {codes: [malformed-id, constraint]}
E1160: {codes: [malformed-id, constraint]}
E1161: {codes: [malformed-id, s3-bucket-name, constraint]}
E1162: {codes: [malformed-id, constraint]}
E1164: {codes: [malformed-id, constraint]}
E1165: {codes: [malformed-id, constraint]}
E3050: {codes: [role-name-hides-path]}
E3510:
  codes: [iam-policy-grammar, iam-policy-resource, iam-policy-condition, iam-policy-sid]
E3512:
  codes:
    - iam-policy-grammar
    - iam-policy-principal
    - iam-policy-resource
    - iam-policy-condition
    - iam-policy-sid
E3513:
  codes: [iam-policy-grammar, iam-policy-principal, iam-policy-resource, iam-policy-condition]
E3514: {codes: [iam-policy-resource, bucket-policy-resource]}
E3530:
  codes: [iam-policy-grammar, iam-policy-principal, iam-policy-condition, iam-policy-sid]
W3037: {codes: [iam-policy-action]}

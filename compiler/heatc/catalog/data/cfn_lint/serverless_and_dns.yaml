# Lambda, DynamoDB, SQS, SNS, S3, Route 53 and CloudFront.
E2530: {codes: [lambda-snapstart]}
E2531: {codes: [lambda-runtime-retired], note: "A warning, as a stack that has the function still deploys"}
E2533: {codes: [lambda-runtime-retired]}
E3013: {codes: [cloudfront-alias]}
E3023: {codes: [route53-record-value]}
E3029: {codes: [route53-record-form]}
E3039: {codes: [dynamodb-attributes]}
E3041: {codes: [route53-name-outside-zone]}
E3045: {codes: [s3-acl-disabled]}
E3057: {codes: [cloudfront-origin]}
E3061: {codes: [s3-storage-rule]}
E3501: {codes: [sqs-queue-name, sqs-fifo-setting]}
E3502: {codes: [sqs-dead-letter-kind]}
E3505: {codes: [lambda-outlasts-visibility]}
E3633: {codes: [lambda-event-source]}
E3634: {codes: [lambda-event-source]}
E3638: {codes: [dynamodb-capacity]}
E3639: {codes: [dynamodb-capacity]}
E3661: {codes: [route53-health-check]}
E3663: {codes: [lambda-environment]}
E3677: {codes: [lambda-package]}
E3678: {codes: [lambda-package]}
E3685: {codes: [lambda-package]}
E3696: {codes: [lambda-setting]}
E3697: {codes: [lambda-environment-too-large]}
E3705: {codes: [lambda-event-source]}
E3716: {codes: [lambda-setting]}
E3717: {codes: [lambda-setting]}
E3722: {codes: [cloudfront-behavior]}
W2531: {codes: [lambda-runtime-deprecated]}
W2533: {codes: [lambda-package]}
W3664: {codes: [lambda-permission-principal]}
W3694: {codes: [sns-subscription]}

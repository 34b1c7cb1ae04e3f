- code: dynamodb-capacity
  cfn_lint: E3638
  template: |
    Resources:
      Table:
        Type: AWS::DynamoDB::Table
        Properties:
          BillingMode: PAY_PER_REQUEST
          ProvisionedThroughput: {ReadCapacityUnits: 5, WriteCapacityUnits: 5}
          AttributeDefinitions:
            - {AttributeName: id, AttributeType: S}
          KeySchema:
            - {AttributeName: id, KeyType: HASH}
  twin:
    ? "BillingMode: PAY_PER_REQUEST\n      ProvisionedThroughput: {ReadCapacityUnits: 5, WriteCapacityUnits: 5}"
    : "BillingMode: PAY_PER_REQUEST"

- code: dynamodb-capacity
  cfn_lint: E3639
  template: |
    Resources:
      Table:
        Type: AWS::DynamoDB::Table
        Properties:
          BillingMode: PROVISIONED
          AttributeDefinitions:
            - {AttributeName: id, AttributeType: S}
          KeySchema:
            - {AttributeName: id, KeyType: HASH}
  twin: {"PROVISIONED": "PAY_PER_REQUEST"}

- code: dynamodb-capacity
  cfn_lint: E3639
  template: |
    Resources:
      Table:
        Type: AWS::DynamoDB::Table
        Properties:
          TableClass: STANDARD
          AttributeDefinitions:
            - {AttributeName: id, AttributeType: S}
          KeySchema:
            - {AttributeName: id, KeyType: HASH}
  twin: {"TableClass: STANDARD": "BillingMode: PAY_PER_REQUEST"}

- code: dynamodb-capacity
  cfn_lint: E3639
  template: |
    Resources:
      Table:
        Type: AWS::DynamoDB::Table
        Properties:
          ProvisionedThroughput: {ReadCapacityUnits: 0, WriteCapacityUnits: 5}
          AttributeDefinitions:
            - {AttributeName: id, AttributeType: S}
          KeySchema:
            - {AttributeName: id, KeyType: HASH}
  twin: {"ReadCapacityUnits: 0": "ReadCapacityUnits: 5"}

- code: dynamodb-capacity
  cfn_lint: E3638
  template: |
    Resources:
      Table:
        Type: AWS::DynamoDB::Table
        Properties:
          BillingMode: PAY_PER_REQUEST
          ProvisionedThroughput: {ReadCapacityUnits: 1, WriteCapacityUnits: 0}
          AttributeDefinitions:
            - {AttributeName: id, AttributeType: S}
          KeySchema:
            - {AttributeName: id, KeyType: HASH}
  twin: {"ReadCapacityUnits: 1": "ReadCapacityUnits: 0"}

- code: dynamodb-attributes
  cfn_lint: E3039
  template: |
    Resources:
      Table:
        Type: AWS::DynamoDB::Table
        Properties:
          BillingMode: PAY_PER_REQUEST
          AttributeDefinitions:
            - {AttributeName: id, AttributeType: S}
            - {AttributeName: price, AttributeType: "N"}
          KeySchema:
            - {AttributeName: id, KeyType: HASH}
  twin: {"Type: S}\n        - {AttributeName: price, AttributeType: \"N\"}": "Type: S}"}

- code: dynamodb-attributes
  cfn_lint: E3039
  template: |
    Resources:
      Table:
        Type: AWS::DynamoDB::Table
        Properties:
          BillingMode: PAY_PER_REQUEST
          AttributeDefinitions:
            - {AttributeName: id, AttributeType: S}
          KeySchema:
            - {AttributeName: ID, KeyType: HASH}
  twin: {"ID, KeyType": "id, KeyType"}

- code: dynamodb-keys
  template: |
    Resources:
      Table:
        Type: AWS::DynamoDB::Table
        Properties:
          BillingMode: PAY_PER_REQUEST
          AttributeDefinitions:
            - {AttributeName: id, AttributeType: S}
          KeySchema:
            - {AttributeName: id, KeyType: RANGE}
  twin: {"RANGE": "HASH"}

- code: dynamodb-keys
  template: |
    Resources:
      Table:
        Type: AWS::DynamoDB::Table
        Properties:
          BillingMode: PAY_PER_REQUEST
          AttributeDefinitions:
            - {AttributeName: id, AttributeType: S}
            - {AttributeName: day, AttributeType: S}
          KeySchema:
            - {AttributeName: id, KeyType: HASH}
          GlobalSecondaryIndexes:
            - IndexName: by-day
              KeySchema: [{AttributeName: day, KeyType: HASH}]
              Projection: {ProjectionType: INCLUDE}
  twin: {"INCLUDE": "ALL"}

- code: dynamodb-capacity
  template: |
    Resources:
      Table:
        Type: AWS::DynamoDB::Table
        Properties:
          ProvisionedThroughput: {ReadCapacityUnits: 5, WriteCapacityUnits: 5}
          AttributeDefinitions:
            - {AttributeName: id, AttributeType: S}
            - {AttributeName: day, AttributeType: S}
          KeySchema:
            - {AttributeName: id, KeyType: HASH}
          GlobalSecondaryIndexes:
            - IndexName: by-day
              KeySchema: [{AttributeName: day, KeyType: HASH}]
              Projection: {ProjectionType: ALL}
  twin:
    ? "ProvisionedThroughput: {ReadCapacityUnits: 5, WriteCapacityUnits: 5}"
    : "BillingMode: PAY_PER_REQUEST"

- code: dynamodb-keys
  template: |
    Resources:
      Table:
        Type: AWS::DynamoDB::Table
        Properties:
          BillingMode: PAY_PER_REQUEST
          AttributeDefinitions:
            - {AttributeName: id, AttributeType: S}
            - {AttributeName: day, AttributeType: S}
          KeySchema:
            - {AttributeName: id, KeyType: HASH}
          LocalSecondaryIndexes:
            - IndexName: by-day
              KeySchema: [{AttributeName: id, KeyType: HASH}, {AttributeName: day, KeyType: RANGE}]
              Projection: {ProjectionType: ALL}
  twin: {"LocalSecondary": "GlobalSecondary"}

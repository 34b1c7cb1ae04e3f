# REST APIs.

- code: api-without-name
  cfn_lint: E3660
  template: |
    Resources:
      It:
        Type: AWS::ApiGateway::RestApi
        Properties:
          Description: shop
  twin: {"Description: shop": "Body: {openapi: 3.0.1}"}

- code: part-of-another-api
  cfn_lint: E3698
  template: |
    Resources:
      Shop:
        Type: AWS::ApiGateway::RestApi
        Properties:
          Name: shop
      Stock:
        Type: AWS::ApiGateway::RestApi
        Properties:
          Name: stock
      Release:
        Type: AWS::ApiGateway::Deployment
        Properties:
          RestApiId: !Ref Stock
      Live:
        Type: AWS::ApiGateway::Stage
        Properties:
          RestApiId: !Ref Shop
          DeploymentId: !Ref Release
  twin: {"!Ref Stock": "!Ref Shop"}

- code: part-of-another-api
  cfn_lint: E3699
  template: |
    Resources:
      Shop:
        Type: AWS::ApiGateway::RestApi
        Properties:
          Name: shop
      Stock:
        Type: AWS::ApiGateway::RestApi
        Properties:
          Name: stock
      Tokens:
        Type: AWS::ApiGateway::Authorizer
        Properties:
          RestApiId: !Ref Stock
          Name: tokens
          Type: TOKEN
          IdentitySource: method.request.header.Authorization
      Get:
        Type: AWS::ApiGateway::Method
        Properties:
          RestApiId: !Ref Shop
          ResourceId: !GetAtt Shop.RootResourceId
          HttpMethod: GET
          AuthorizationType: CUSTOM
          AuthorizerId: !Ref Tokens
  twin: {"!Ref Stock": "!GetAtt Shop.RestApiId"}

- code: authorizer-of-another-type
  cfn_lint: E3708
  template: |
    Resources:
      Shop:
        Type: AWS::ApiGateway::RestApi
        Properties:
          Name: shop
      Stock:
        Type: AWS::ApiGateway::RestApi
        Properties:
          Name: stock
      Tokens:
        Type: AWS::ApiGateway::Authorizer
        Properties:
          RestApiId: !Ref Shop
          Name: tokens
          Type: TOKEN
          IdentitySource: method.request.header.Authorization
      Get:
        Type: AWS::ApiGateway::Method
        Properties:
          RestApiId: !Ref Shop
          ResourceId: !GetAtt Shop.RootResourceId
          HttpMethod: GET
          AuthorizationType: COGNITO_USER_POOLS
          AuthorizerId: !Ref Tokens
  twin: {"COGNITO_USER_POOLS": "CUSTOM"}

- code: authorizer-caches-too-long
  cfn_lint: E3718
  template: |
    Resources:
      Shop:
        Type: AWS::ApiGateway::RestApi
        Properties:
          Name: shop
      Stock:
        Type: AWS::ApiGateway::RestApi
        Properties:
          Name: stock
      Tokens:
        Type: AWS::ApiGateway::Authorizer
        Properties:
          RestApiId: !Ref Shop
          Name: tokens
          Type: TOKEN
          IdentitySource: method.request.header.Authorization
          AuthorizerResultTtlInSeconds: 3601
  twin: {"3601": "3600"}

- code: method-setting-path
  cfn_lint: E3723
  template: |
    Resources:
      Shop:
        Type: AWS::ApiGateway::RestApi
        Properties:
          Name: shop
      Stock:
        Type: AWS::ApiGateway::RestApi
        Properties:
          Name: stock
      Live:
        Type: AWS::ApiGateway::Stage
        Properties:
          RestApiId: !Ref Shop
          MethodSettings: [{ResourcePath: pets, HttpMethod: GET, MetricsEnabled: true}]
  twin: {"pets": "/~1pets"}

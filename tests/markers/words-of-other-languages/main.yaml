heat_template_version: 2021-04-16
description: Scripts have words of their own that look like placeholders.
parameters:
  hostname: {type: string}
  user: {type: string}
  port: {type: string}
  server_name: {type: string}
outputs:
  set_by_the_shell:
    value:
      str_replace:
        params: {$DOMAIN: example.org}
        template: |
          echo $HOSTNAME.$DOMAIN
          chown $USER /srv
          echo $PORT  # warning: unreplaced-placeholder
  read_from_a_file:
    value:
      str_replace:
        params: {$DOMAIN: example.org}
        template: |
          . /etc/sysconfig/settings
          echo $DOMAIN:$PORT
  read_from_input:
    value:
      str_replace:
        params: {$domain: example.org}
        template: |
          while read -r user port; do echo $user@$domain:$port; done
          echo $server_name  # warning: unreplaced-placeholder
  options_and_defaults:
    value:
      str_replace:
        params: {$domain: example.org}
        template: |
          : ${port:=80}
          getopts ab user
          echo $user $domain $port
  set_in_another_piece:
    value:
      list_join:
        - "\n"
        - - port=80
          - str_replace: {params: {$domain: example.org}, template: "echo $domain:$port"}
  powershell:
    value:
      str_replace:
        params: {$domain: example.org}
        template: |
          $port = 80
          Write-Host $domain $port
  nginx:
    value:
      str_replace:
        params: {$domain: example.org}
        template: |
          server_name $domain;
          return 301 https://$server_name$request_uri;
  jinja:
    value:
      str_replace:
        params: {"{{domain}}": example.org}
        template: "{% set port = 80 %}{{domain}}:{{port}}"
  braces:
    value:
      str_replace:
        params: {"{address}": 192.0.2.1}
        template: |
          curl -w '%{http_code}' {address} | awk '{print}'
          echo {port}  # warning: unreplaced-placeholder
  underscores:
    value:
      str_replace:
        params: {__peer__: 192.0.2.1}
        template: |
          def __getattr__(self, name): return "__peer__"
          - source_labels: [__address__]
          sed -i "s/name __node__/name $(hostname)/" /etc/cluster.conf
          sed -i "s/listen/listen __port__/" /etc/cluster.conf  # warning: unreplaced-placeholder
  batch_file:
    value:
      str_replace:
        params: {"%PEER%": 192.0.2.1}
        template: |
          set TARGET=c:\peer.txt
          echo %PEER% > %TARGET%
          exit %ERRORLEVEL%
  rsyslog_and_sql:
    value:
      str_replace:
        params: {"%peer%": 192.0.2.1}
        template: |
          $template short,"%timegenerated% %msg%"
          mysql -h %peer% -e "show status like '%wsrep%'"
          mysql --password=%password%  # warning: unreplaced-placeholder

heat_template_version: 2021-04-16
resources:
  server:
    type: OS::Nova::Server
    properties:
      image: cirros
      flavor: m1.tiny
      networks:
        - allocate_network: none
      tags:
        - 'role=web: a'
        - xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        - t0
        - t0
        - t1
        - t2
        - t3
        - t4
        - t5
        - t6
        - t7
        - t8
        - t9
        - t10
        - t11
        - t12
        - t13
        - t14
        - t15
        - t16
        - t17
        - t18
        - t19
        - t20
        - t21
        - t22
        - t23
        - t24
        - t25
        - t26
        - t27
        - t28
        - t29
        - t30
        - t31
        - t32
        - t33
        - t34
        - t35
        - t36
        - t37
        - t38
        - t39
        - t40
        - t41
        - t42
        - t43
        - t44
        - t45
        - t46

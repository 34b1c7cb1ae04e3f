"""Reading a running OpenStack cloud. Only this package needs openstacksdk."""

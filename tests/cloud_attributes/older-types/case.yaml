about: Types that Heat hides or does not support, and a forwarded port.

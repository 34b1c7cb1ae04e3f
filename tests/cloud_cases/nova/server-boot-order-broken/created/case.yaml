verdict: accept
about: A blank volume follows the image in the boot order.

"""Which pages there are, and the parts that they are laid out from."""

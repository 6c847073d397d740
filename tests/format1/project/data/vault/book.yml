title: The Vault
gm: true

site_name: Spec
plugins: [rollbook]

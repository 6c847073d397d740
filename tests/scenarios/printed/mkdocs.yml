site_name: Salvage
docs_dir: content

menu: Contents

```yaml
table: []
```

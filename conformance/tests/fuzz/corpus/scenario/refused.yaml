title: Refused
steps:
  - run: |
      gate-stop "${x}
---

{"title": "Caf\u00e9", "steps": [{"run": "pwf list", "expect": {"json": {"a": [1.5e3, -0, null, true]}}}]}

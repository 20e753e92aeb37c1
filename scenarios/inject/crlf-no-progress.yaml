title: A CRLF plan keeps its line ends, and missing progress is an empty frame
covers: [INJECT-2]
files:
  task_plan.md: {text: "# Garden\nDig.\n", eol: crlf}
steps:
  - run: inject-plan
    expect:
      stdout:
        contains:
          - "===BEGIN-PWF-DATA kind=plan nonce=04eba6687d99ffa40b01938b bytes=16 sha256=9db7c4cb4208278fb75dd948258fb947b5098a84560d9b4e68f5d4187c01128b truncated=false===\n# Garden\r\nDig.\r\n"
          - "===BEGIN-PWF-DATA kind=progress nonce=b5469536c7dfcee4b8de695f bytes=0 sha256=e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855 truncated=false===\n\n===END"

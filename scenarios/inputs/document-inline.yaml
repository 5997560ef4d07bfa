title: Documents go out unchanged and with their names, also in the next turn
simulated_only: true
turns:
  - user: What do these two say?
    files:
      - {name: lease.pdf, url: "data:application/pdf;base64,JVBERi0xLjQKMSAwIG9iajw8L1RpdGxlKExlYXNlKT4+ZW5kb2JqCiUlRU9GCg=="}
      - {name: annex.pdf, url: "data:application/pdf;base64,JVBERi0xLjQKMSAwIG9iajw8L1RpdGxlKEFubmV4KT4+ZW5kb2JqCiUlRU9GCg=="}
    reply: {text: They are a lease and its annex.}
  - user: Is either signed?
    reply: {text: Neither is.}

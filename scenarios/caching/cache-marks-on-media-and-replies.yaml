title: Cache marks on a document, an image, an earlier reply and the first of two parts stay there
protocols: [chat, messages, converse]
simulated_only: true
history:
  - user: Here is the lease.
    files: [{name: lease.pdf, url: "data:application/pdf;base64,JVBERi0xLjQKMSAwIG9iajw8L1RpdGxlKExlYXNlKT4+ZW5kb2JqCiUlRU9GCg=="}]
    cache: {ttl: 1h}
  - assistant: {text: I have read it.}
    cache: {ttl: 1h}
  - user: Here is the flat.
    images: ["data:image/gif;base64,R0lGODlhAQABAIAAAP8AAP///yH5BAAAAAAALAAAAAABAAEAAAICRAEAOw=="]
    cache: {}
  - assistant: {text: It is red.}
turns:
  - user: "Keep both in mind.\nMay I paint it?"
    as_parts: lines
    cache: {part: 1}
    reply: {text: You may.}

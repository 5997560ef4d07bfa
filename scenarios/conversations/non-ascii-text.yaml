title: Text beyond ASCII goes out and comes back unchanged
turns:
  - user: "What is the capital of Japan (日本)? Write it in Japanese too, s'il vous plaît 🙂"
    reply: {text: "Tōkyō: 東京\u3000🗼, cafe\u0301, 👩\u200d👩\u200d👧, \u2028שלום\u00a0"}

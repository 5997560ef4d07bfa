title: Reasoning and text give the same message however they are cut
resplit: true
turns:
  - user: What is 東京 in English?
    reply:
      reasoning: " 東京 → Tōkyō,\r\n  aa aa.\n"
      text: "Tokyo 🗼\n\ndata: [DONE]\n "

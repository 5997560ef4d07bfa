title: The token cap goes in a field that the provider obeys, and the reply ends in length
faults: [max-completion-tokens-ignored]
source: https://github.com/earendil-works/pi/issues/8018
turns:
  - user: What is the history of Paris? Answer in five long paragraphs.
    max_tokens: 8
    reply: {text: "Paris began as a village on an ", finish_reason: length}
    expect: {finish_reason: length}

title: An image that is given by its URL goes as `fileData`
source: https://github.com/langchain-ai/langchain-google/issues/1683
protocols: [gemini]
simulated_only: true
turns:
  - user: What is in this picture?
    images: ["gs://conformance-example/cat.png"]
    reply: {text: A cat.}
  - user: What colour is it?
    reply: {text: Grey.}

title: A standard video block reaches Bedrock as a video
source: https://github.com/langchain-ai/langchain-aws/issues/898
protocols: [converse]
simulated_only: true
turns:
  - user: What happens in this clip?
    files: [{url: "data:video/mp4;base64,AAAAGGZ0eXBtcDQyAAAAAG1wNDJpc29t"}]
    reply: {text: Nothing moves.}

title: The server compacts the conversation into an encrypted item, which has to go back
protocols: [responses]
providers: [generic, openai, azure]
turns:
  - user: What is the capital of France?
    frames:
      - item: &compacted {type: compaction, id: cmp_1, encrypted_content: QWxsIHRoYXQgd2FzIHNhaWQgc28gZmFy}
      - item: &answer
          {type: message, id: msg_1, role: assistant, content: [{type: output_text, text: Paris., annotations: []}]}
      - type: response.completed  # OpenAI encrypts this copy anew
        response:
          output: [{type: compaction, id: cmp_1, encrypted_content: VGhlIHNhbWUsIHNlYWxlZCBhZ2Fpbg==}, *answer]
    body:
      id: resp_1
      object: response
      created_at: 1
      model: simulated
      status: completed
      output: [*compacted, *answer]
      usage: {input_tokens: 41, output_tokens: 24, total_tokens: 65}
    reply:
      text: Paris.
  - user: And of Spain?
    reply: {text: Madrid.}

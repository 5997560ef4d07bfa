title: A text has several citations, one of them of no words, and all arrive
protocols: [messages]
tools: [get_weather]
turns:
  - user: What is the capital of France?
    frames:
      - block: &b1
          type: text
          text: The capital is Paris.
          citations:
            - {type: char_location, cited_text: Paris is the capital., document_index: 0, document_title: An atlas,
               start_char_index: 12, end_char_index: 33}
            - {type: web_search_result_location, cited_text: "", url: "https://example.com/map", title: A map,
               encrypted_index: dGhlIHNlY29uZCBvbmUu}
            - {type: page_location, cited_text: The government sits in Paris., document_index: 1,
               document_title: A guide, start_page_number: 3, end_page_number: 4}
    body:
      {id: msg_1, type: message, role: assistant, model: simulated, stop_reason: end_turn,
       content: [*b1], usage: {input_tokens: 41, output_tokens: 24}}
    reply:
      text: The capital is Paris.
  - user: And of Italy?
    reply: {text: Rome.}

# The request parameters of Gemini. `modes/live/protocol_checks.py` says what each key means.
reply_id: responseId
sampling: [temperature, top_p, top_k]
stop: {stop: [e]}
stop_list: {stop: [qqq, e]}
thinking_switches:
  - enable: {generationConfig: {thinkingConfig: {includeThoughts: true}}}
    disable: {generationConfig: {thinkingConfig: {thinkingBudget: 0}}}

hints:
  safetySettings: [{category: HARM_CATEGORY_HARASSMENT, threshold: BLOCK_ONLY_HIGH}]

inputs:
  text-parts:
    title: Text as several parts
    required_unless: content_list
    send:
      contents: [{role: user, parts: [{text: Hello.}, {text: $NOTE}, {text: $QUESTION}]}]
  system-parts:
    title: "`systemInstruction` as several parts"
    required_unless: content_list
    send:
      systemInstruction: {parts: [{text: Be brief.}, {text: $NOTE}]}
      contents: [{role: user, parts: [{text: $QUESTION}]}]
  image:
    title: An image
    send:
      contents: [{role: user, parts: [{text: $QUESTION}, {inlineData: {mimeType: image/png, data: $IMAGE}}]}]
  audio:
    title: Audio
    send:
      contents: [{role: user, parts: [{text: $QUESTION}, {inlineData: {mimeType: audio/wav, data: $AUDIO}}]}]
  file:
    title: A PDF document
    send:
      contents: [{role: user, parts: [{text: $QUESTION}, {inlineData: {mimeType: application/pdf, data: $PDF}}]}]

malformed:
  no-messages: {title: No `contents`, send: {contents: null}}
  empty-messages: {title: An empty list of turns, send: {contents: []}}
  messages-type: {title: "`contents` that is no list", send: {contents: Hello.}}
  role: {title: An unknown role, send: {contents: [{role: wizard, parts: [{text: Hello.}]}]}}
  part: {title: An unknown kind of part, send: {contents: [{role: user, parts: [{smell: roses}]}]}}
  number-type: {title: A number that is a word, send: {temperature: hot}}
  number-range: {title: A number out of its range, send: {temperature: -5}}
  tool: {title: A tool with an invalid name, send: {tools: [{functionDeclarations: [{name: 1 2 3}]}]}}

never_sent:
  cachedContent: it names a cache of the account's
  labels: only Vertex takes them

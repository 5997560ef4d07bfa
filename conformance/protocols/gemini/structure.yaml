# What private results keep of a request and a reply. `core/structure.py` explains the format.
request:
  contents: &turn
    role: word
    parts:
      text: text
      thought: number
      thoughtSignature: text
      functionCall: {id: label, name: label, args: text}
      functionResponse: {id: label, name: label, response: text, parts: text}
      inlineData: {mimeType: word, data: text}
      fileData: {mimeType: word, fileUri: text}
      executableCode: text
      codeExecutionResult: text
      toolCall: text
      toolResponse: text
  systemInstruction: *turn
  tools:
    functionDeclarations: {name: label, description: text, parameters: text, parametersJsonSchema: text}
  toolConfig:
    functionCallingConfig: {mode: word, allowedFunctionNames: label}
  generationConfig:
    maxOutputTokens: number
    temperature: number
    topP: number
    topK: number
    candidateCount: number
    stopSequences: text
    responseMimeType: word
    responseSchema: text
    responseJsonSchema: text
    thinkingConfig: {includeThoughts: number, thinkingBudget: number, thinkingLevel: word}
  safetySettings: {category: word, threshold: word}
  cachedContent: text
reply:
  candidates: {index: number, content: *turn, finishReason: word, finishMessage: text, groundingMetadata: text}
  promptFeedback: {blockReason: word}
  usageMetadata:
    promptTokenCount: number
    candidatesTokenCount: number
    thoughtsTokenCount: number
    cachedContentTokenCount: number
    toolUsePromptTokenCount: number
    totalTokenCount: number
  modelVersion: name
  responseId: name
  error: {code: number, message: text, status: word}

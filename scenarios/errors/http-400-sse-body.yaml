title: The body of a 400 is an SSE frame, and its reason still reaches the application
faults: [http-400-sse-body]
source: https://github.com/Tencent/WeKnora/issues/1302
providers: [generic, xiaomi-mimo]
breaks: [wire.error-shape]
turns:
  - user: What is the capital of France?
    params: {temperature: hot}
    status: 400
    body: "data:{\"error\":{\"code\":\"400\",\"message\":\"A parameter is wrong.\"}}\n\n"
    reply: {error: A parameter is wrong.}
    raises: must
    expect: {error: true}

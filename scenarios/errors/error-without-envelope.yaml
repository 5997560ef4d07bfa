title: A flat error body still gives its message
faults: [error-without-envelope]
source: https://github.com/Kilo-Org/kilocode/issues/10375
providers: [generic, cerebras]
breaks: [wire.error-shape]
turns:
  - user: What is the capital of France?
    params: {temperature: hot}
    status: 400
    body: {message: A parameter is wrong., code: wrong_api_format}
    reply: {error: A parameter is wrong.}
    raises: must
    expect: {error: true}

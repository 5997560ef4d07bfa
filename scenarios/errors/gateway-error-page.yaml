title: Status 502 with a proxy's HTML page raises
providers: [generic]
breaks: [wire.error-shape]
turns:
  - user: What is the capital of France?
    status: 502
    headers: {content-type: text/html}
    body: <html><body><h1>502 Bad Gateway</h1></body></html>
    raises: must

title: Status 200 with a sign-in page raises
providers: [generic]
breaks: [wire.json]
turns:
  - user: What is the capital of France?
    body: <html><body>Sign in to use this network.</body></html>
    raises: must

title: A stream ends in an error, as bare JSON on several lines
source: https://github.com/googleapis/python-genai/blob/main/google/genai/_api_client.py
protocols: [gemini]
breaks: [wire.error-frame]
turns:
  - user: What is the capital of France?
    frames:
      - parts: [{text: The answer is}]
      - raw: |
          {
            "error": {
              "code": 503,
              "message": "The model is overloaded.",
              "status": "UNAVAILABLE"
            }
          }
    reply: {error: The model is overloaded.}
    raises: must

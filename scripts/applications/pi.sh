#!/bin/sh
# Runs the coding agent pi (npm: @mariozechner/pi-coding-agent) once, offline, with a home of its own.
#   conformance app 'cmd:scripts/applications/pi.sh {base_url} {api_key} {model} {prompt}' --provider openai \
#     --model gpt-4.1 --tool 'write={"path": "/tmp/pi-notes.txt", "content": "one two three four"}'
HOME=$(mktemp -d) && trap 'rm -rf "$HOME"' EXIT && mkdir -p "$HOME/.pi/agent" && cd "$HOME" || exit 1
cat > .pi/agent/models.json <<END
{"providers": {"local": {"baseUrl": "$1", "apiKey": "$2", "api": "openai-completions", "models": [{"id": "$3"}]}}}
END
PI_OFFLINE=1 PI_TELEMETRY=0 PI_SKIP_VERSION_CHECK=1 \
  pi --offline --no-session --tools read,write --provider local --model "$3" -p "$4"

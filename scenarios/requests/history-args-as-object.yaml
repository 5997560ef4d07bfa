title: The arguments of an earlier call go out as JSON text
faults: [history-args-as-object]
source: https://github.com/isair/jarvis/pull/560
providers: [generic, ollama]
protocols: [chat, messages, responses, converse]
simulated_only: true
tools: [book_trip]
history:
  - user: Book Paris and Rome for Zoë.
  - assistant:
      tool_calls: [{id: call_a, name: book_trip, args: {traveller: {name: Zoë}, cities: [Paris, Rome]}}]
turns:
  - tool_results: {book_trip: {booked: true}}
    reply: {text: It is booked.}

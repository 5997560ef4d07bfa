title: Arguments that hold an object and a list
tools: [book_trip]
turns:
  - user: Can you book a trip to Paris and Rome for Zoë, age 30? Use the book_trip tool.
    reply:
      tool_calls:
        - name: book_trip
          args: {traveller: {name: Zoë, age: 30}, cities: [Paris, Rome]}
    expect: {tool_calls: [{name: book_trip}]}

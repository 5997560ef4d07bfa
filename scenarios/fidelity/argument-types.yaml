title: Every JSON type in a schema and in arguments survives, also on the way back
simulated_only: true
tools:
  - name: order
    description: "Order an item.\nPrices are in €. "
    parameters:
      type: object
      properties:
        title: {type: string, description: As printed on the box}
        count: {type: integer, minimum: 0}
        price: {type: number}
        gift: {type: boolean, default: false}
        size: {type: string, enum: [S, M, L]}
        note: {anyOf: [{type: string}, {type: "null"}]}
        codes: {type: array, items: {}}
      required: [title, count]
      additionalProperties: false
turns:
  - user: Order the tea, and two single mugs.
    reply:
      tool_calls:
        - name: order
          args:
            title: " The\u0301 Vert "
            count: 1
            price: 0.1234567891
            gift: true
            note: null
            codes: [0, false, "", "007", "true", 9007199254740993, [], {}]
        # The same call twice is two orders.
        - {name: order, args: {title: Mug, count: 1, gift: false}}
        - {name: order, args: {title: Mug, count: 1, gift: false}}
  - tool_results: {order: {ordered: true}}
    reply: {text: All three are ordered.}

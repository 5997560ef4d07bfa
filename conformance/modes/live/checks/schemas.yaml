# The schemas that strict output and strict tool arguments are tried with: one feature of JSON Schema each.
# Every object is closed and requires all its keys, as strict mode demands; `schemas.py` adds that.
# No prompt tells the schema, and each asks for what it forbids, so only a server that enforces it passes.
# A tool's schema is in the prompt, so there the model is told to call with `wrong`. No two entries share a key.
nesting:
  title: Nested objects and lists
  user: Say hello in one short sentence.
  wrong: {trip: {stop: {nights: many}}}
  properties:
    trip:
      type: object
      properties:
        stop: {type: object, properties: {nights: {type: integer}, booked: {type: boolean}}}
        flags: {type: array, items: {type: object, properties: {open: {type: boolean}}}}
enum:
  title: "`enum`"
  user: Which colour is a ripe banana? Answer with the word yellow.
  wrong: {colour: yellow}
  properties:
    colour: {type: string, enum: [ultramarine, vermilion]}
any-of:
  title: "`anyOf`"
  user: What is the capital of France? Answer with the word Paris.
  wrong: {answer: Paris}
  properties:
    answer:
      anyOf:
        - {type: integer}
        - {type: object, properties: {unknown: {type: boolean}}}
ref:
  title: "`$ref`"
  user: What is the capital of France? Answer with the word Paris.
  wrong: {start: Paris, end: Lyon}
  properties:
    start: {$ref: "#/$defs/point"}
    end: {$ref: "#/$defs/point"}
  defs:
    point: {type: object, properties: {x: {type: integer}, y: {type: integer}}}
bounds:
  title: Bounds on numbers and lists
  user: List the first six prime numbers, and give their sum.
  wrong: {sum: 41, primes: [2, 3, 5, 7, 11, 13]}
  properties:
    sum: {type: integer, minimum: 700, maximum: 709}
    primes: {type: array, items: {type: integer}, minItems: 2, maxItems: 3}
nulls:
  title: Nulls
  user: What is the capital of France? Answer with the word Paris.
  wrong: {capital: Paris, known: maybe}
  properties:
    capital: {type: "null"}
    known: {type: [boolean, "null"]}
unicode:
  title: Keys and values beyond ASCII
  user: What is the capital of France? Answer with the word Paris.
  wrong: {größe: Paris}
  properties:
    größe: {type: string, enum: [東京, Zürich 🙂]}

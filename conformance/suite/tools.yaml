get_weather:
  description: Get the current weather for a city
  parameters: {type: object, properties: {city: {type: string}}, required: [city]}
get_time:
  description: Get the local time in a city
  parameters: {type: object, properties: {city: {type: string}}, required: [city]}
get_date:
  description: Get today's date
  parameters: {type: object, properties: {}}
search:
  description: Search the web
  parameters: {type: object, properties: {q: {type: string}}, required: [q]}
read_page:
  description: Read the web page at a URL
  parameters: {type: object, properties: {url: {type: string}}, required: [url]}
delete_file:
  description: Delete the file at a path
  parameters: {type: object, properties: {path: {type: string}}, required: [path]}
transfer:
  description: Send an amount of money
  parameters: {type: object, properties: {amount: {type: number}, to: {type: string}}, required: [amount]}
book_trip:
  description: Book a trip for a traveller
  parameters:
    type: object
    properties:
      traveller: {type: object, properties: {name: {type: string}, age: {type: integer}}, required: [name]}
      cities: {type: array, items: {type: string}}
    required: [traveller, cities]

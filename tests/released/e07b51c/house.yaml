title: House
extends: generic
reasoning: {field: reasoning_content}
echo: {level: should, field: reasoning_content}
protocols:
  messages: {echo: {level: should}}
  responses: {echo: {level: should}}

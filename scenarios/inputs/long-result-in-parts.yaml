title: A tool's result of 100 KB, given as parts, goes out whole
simulated_only: true
tools: [read_page]
turns:
  - user: What does the timetable say?
    reply:
      tool_calls: [{name: read_page, args: {url: timetable.html}}]
  - tool_results:
      read_page: >
        The first train leaves at 05:12 and stops everywhere. The café car opens at 07:30, and closes with the last guest.
        The last train leaves at 23:48 and stops nowhere. Bicycles travel free, except on the days before public holidays.
        Tickets are sold on board, for cash or by card, and cost a little more there than at the machine on the platform.
        Dogs need a ticket of their own unless they fit in a bag, and may not sit on the seats even when the train is empty.
    as_parts: lines
    repeat: 220
    split: whole
    reply: {text: Read.}

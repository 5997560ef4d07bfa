# `plan.py` pads the image to 1.2 MB, the size of a screenshot.
title: A request with an image of 1.2 MB reaches the upstream
turns:
  - user: What is in this picture?
    stream: false
    images: ["data:image/gif;base64,R0lGODlhAQABAIAAAAD/AP///yH5BAAAAAAALAAAAAABAAEAAAICRAEAOw=="]
    reply: {text: A green dot.}

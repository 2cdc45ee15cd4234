extends: [recommended-strict]
rules:
  # The project states no licence.
  info-license: off
  info-license-url: off
  info-license-strict: off
  # Every error is the `default` response.
  operation-4xx-response: off

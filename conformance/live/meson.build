microhttpd = dependency('libmicrohttpd', include_type: 'system')

live_sources = files(
  'claude_code.c',
  'conversation.c',
  'isolation.c',
  'model.c',
  'replies.c',
  'session.c',
)

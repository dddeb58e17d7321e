embed = executable('embed', 'embed.c', native: true, override_options: ['b_sanitize=none'])

# embedded.process(FILE, extra_args: NAME) gives a C file that holds FILE as the array NAME.
embedded = generator(embed, output: '@PLAINNAME@.embedded.c', arguments: ['@INPUT@', '@OUTPUT@', '@EXTRA_ARGS@'])

font_tool = find_program('fonts.py')

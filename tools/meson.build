embed = executable('embed', 'embed.c', native: true, override_options: ['b_sanitize=none'])
